from typing import Any

from django import template
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from charts.desk import pages
from charts.desk.models import Job, State
from charts.desk.wording import moment
from charts.models import Publishable, Shelf, Status
from frontend.desk import activity, clues, repeats
from leaderboard.moderation import queue
from summandum_site.accounts.players import account_of

SECTIONS = ["Shelf", "Chart", "Queue", "Time", "Decision"]
JOB_HEADINGS = {
    State.WORKING: "Under way",
    State.CHECKED: "Waiting for you",
    State.FAILED: "Failed",
}

register = template.Library()
register.filter(pages.shelf_page)
register.simple_tag(queue.waiting_count)
register.simple_tag(repeats.form_token)
register.inclusion_tag("desk/activity.html")(activity.plot_activity)
register.filter("shows_clues", clues.has_agreed)


@register.filter
def status_badge(item: Publishable) -> SafeString:
    if item.is_scheduled and (date := item.publish_at):
        return format_html('<span class="status scheduled">From {}</span>', moment(date))
    return format_html('<span class="status {}">{}</span>', item.status, item.status.capitalize())


@register.simple_tag
def sections(request: HttpRequest, apps: list[dict[str, Any]]) -> list[tuple[str, str, bool]]:
    """The title and address of each part of the desk, and whether this page is in it."""
    models = {model["object_name"]: model for app in apps for model in app["models"]}
    ordered = [*(models.pop(name) for name in SECTIONS if name in models), *models.values()]
    # A shelf's page is the list of charts, filtered.
    path = reverse("admin:charts_shelf_changelist") if "shelf" in request.GET else request.path
    return [
        (model["name"], url, path.startswith(url))
        for model in ordered
        if (url := model["admin_url"])
    ]


@register.simple_tag
def open_jobs(request: HttpRequest) -> list[tuple[str, list[Job]]]:
    """The curator's unfinished jobs, under a heading for each state that has some."""
    own = Job.objects.filter(curator=account_of(request), state__in=JOB_HEADINGS)
    jobs = list(own.select_related("shelf")[:30])
    return [
        (heading, those)
        for state, heading in JOB_HEADINGS.items()
        if (those := [job for job in jobs if job.state == state])
    ]


@register.simple_tag
def draft_shelves() -> QuerySet[Shelf]:
    return Shelf.objects.filter(status=Status.DRAFT).order_by("-pk")[:10]
