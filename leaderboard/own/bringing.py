import json
from base64 import b64encode
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from charts.editor.sketch import Sketch
from charts.errands.asking import ask_worker
from charts.making import random_slug
from charts.models import Chart, ChartQuerySet, Origin, Status
from charts.own.proving import own_sketch_class, prove
from game.errors import ChartError
from leaderboard.attempts.opening import open_as_interrupted
from leaderboard.models import Attempt
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


class Twin(NamedTuple):
    """The site has the chart already."""

    chart: Chart


def charts_of(player: Player) -> ChartQuerySet:
    """Those that they brought, or opened by a link."""
    return Chart.objects.filter(origin=Origin.OWN, attempts__player=player)


def bring_chart(*, player: Player, file: bytes, kind: str = "") -> Chart | Twin | Sketch:
    """The chart to play, or a sketch of it if it has not just one solution.

    With a `kind`, the file is the editor's sketch. Raises NotReady or ChartError.
    """
    arguments = {"file": b64encode(file).decode(), "kind": kind, "language": get_language()}
    slot = f"own {player.pk}"
    found = json.loads(
        ask_worker(prove, is_quick=False, slot=slot, player_id=player.pk, **arguments)
    )
    if "facts" not in found:
        return own_sketch_class(found["kind"]).read(found["text"])
    if found["twins"]:
        return _twin_to_show(found["twins"], player)
    with transaction.atomic():
        lock_player(player)
        chart = charts_of(player).filter(text=found["facts"]["text"]).first()
        if chart is None:
            fields = {"origin": Origin.OWN, "status": Status.PUBLISHED, **found["facts"]}
            chart = Chart.objects.create(slug=random_slug(), **fields)
            open_as_interrupted(player=player, charts=[chart], by_curator=False)
    return chart


def _twin_to_show(twins: list[int], player: Player) -> Twin:
    """One refusal serves all that are not out. A free chart's link is its players' secret."""
    has_opened = Exists(Attempt.objects.filter(chart=OuterRef("pk"), player=player))
    known = Chart.objects.published().filter(~Q(origin=Origin.FREE) | has_opened, pk__in=twins)
    if chart := known.without_clues().order_by("-origin", "pk").first():
        return Twin(chart)
    raise ChartError(_("This chart cannot be played here. Try another."))


def delete_unshared(*, player: Player) -> None:
    """A chart that someone else has opened is theirs too, and stays."""
    others = Attempt.objects.filter(chart=OuterRef("pk")).exclude(player=player)
    Chart.objects.filter(
        pk__in=list(charts_of(player).exclude(Exists(others)).values_list("pk", flat=True))
    ).delete()
