import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from charts.models import Chart
from charts.revision import atlas_revision
from leaderboard.attempts.opening import open_as_interrupted
from tests.factories import make_account, make_chart, make_shelf, make_solve

pytestmark = pytest.mark.django_db

OTHER_CLUES = "0 .\n. ."


@pytest.mark.parametrize(
    ("text", "cause"),
    [("0 0\n. .", "no solution"), ("1 .\n. .", "two solutions"), ("0 .\n.", "ow 2")],
)
def test_no_chart_is_saved_without_exactly_one_solution(text, cause):
    with pytest.raises(ValidationError, match=cause):
        Chart.objects.create(slug="new", shelf=make_shelf(), kind="summandum", text=text)


def test_new_clues_are_proved_again(chart):
    chart.text = OTHER_CLUES
    chart.save()
    assert Chart.objects.values_list("solution", "rows").get() == ([0, 1, 0, 1], 2)


def test_clues_lock_once_a_player_opens_them_even_for_a_stale_form(chart):
    stale = Chart.objects.get()
    make_solve(chart)
    stale.author = "Anon."
    stale.save()
    stale.text = OTHER_CLUES
    with pytest.raises(ValidationError, match="cannot change"):
        stale.save()


@pytest.mark.parametrize("by_curator", [True, False])
def test_showing_clues_interrupts_and_locks_nothing(chart, by_curator):
    open_as_interrupted(player=make_account(), charts=[chart], by_curator=by_curator)
    assert chart.attempts.get().mode == "local"
    assert not Chart.objects.get().is_locked


def test_a_slug_never_changes(chart):
    chart.slug = "another"
    with pytest.raises(ValidationError, match="never changes"):
        chart.save()


def test_a_chart_in_disguise_cannot_stand_on_a_second_shelf():
    make_chart(text="0 .\n. .")
    with pytest.raises(IntegrityError):
        make_chart(text=". .\n. 2")


def test_the_atlas_revision_follows_shelves_and_charts(chart, time_machine):
    time_machine.move_to("2027-03-01 12:00", tick=False)
    revisions = [atlas_revision()]
    for change in (chart.save, chart.shelf.save, chart.delete, lambda: time_machine.shift(60)):
        change()
        revisions.append(atlas_revision())
    assert len(set(revisions)) == 5
    assert atlas_revision() == revisions[-1]
