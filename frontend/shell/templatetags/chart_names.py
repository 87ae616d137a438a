from django import template

from charts.catalogue import Catalogue, current_catalogue
from charts.models import Chart
from frontend.shell.chart_names import name_chart

register = template.Library()
register.simple_tag(current_catalogue)


@register.filter
def named_in(chart: Chart, catalogue: Catalogue) -> str:
    """The chart's whole name: its shelf, its number and its grade."""
    return "{title} · {subtitle}".format_map(name_chart(chart, catalogue))
