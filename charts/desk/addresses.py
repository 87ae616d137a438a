from django.urls import reverse


def shelf_page(pk: int) -> str:
    """The shelf's charts, in their order."""
    return f"{reverse('admin:charts_chart_changelist')}?shelf={pk}"
