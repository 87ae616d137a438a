from datetime import timedelta

import pytest
from django.utils import timezone

from charts.models import Chart, Shelf, Status
from tests.factories import make_chart, make_shelf, make_time
from tests.frontend.desk.desk import CHARTS, SHELVES, fresh, open_chart, order_of, text_of

TOMORROW = (timezone.now() + timedelta(days=1)).replace(second=0, microsecond=0)
TYPED_TOMORROW = f"{TOMORROW:%Y-%m-%dT%H:%M}"


def atlas(client):
    """The charts' slugs that a player is given, by shelf."""
    shelves = client.get("/api/v1/shelves/").json()
    return {shelf["slug"]: [chart["slug"] for chart in shelf["charts"]] for shelf in shelves}


def slugs(*charts):
    return [chart.slug for chart in charts]


def out_at(moment):
    return set(Chart.objects.published(moment))


def test_a_shelf_is_made_as_a_draft_at_the_end_and_then_edited(desk, shelf):
    assert "No chart is here yet" in text_of(
        desk.post(f"{SHELVES}add/", title="Café Sums", kind="kakuro")
    )
    made = Shelf.objects.last()
    assert (made.slug, made.kind, made.status) == ("cafe-sums", "kakuro", "draft")

    form = f"{SHELVES}{made.pk}/change/"
    fields = {"title": "Sums", "status": "published", "publish_at": TYPED_TOMORROW}
    assert "already exists" in text_of(desk.post(form, slug=shelf.slug, **fields))
    desk.post(form, kind="summandum", **fields)
    made = fresh(made)
    assert (made.title, made.slug, made.kind) == ("Sums", "cafe-sums", "kakuro")
    assert made.publish_at == TOMORROW
    assert f'value="{TYPED_TOMORROW}"' in desk.get(form).text


def test_a_drag_changes_the_atlas_at_once(desk, client, shelf, charts):
    a, b, c, d = charts
    later = make_chart(index=5).shelf
    assert atlas(client)[shelf.slug] == slugs(a, b, c, d)
    desk.post(f"{CHARTS}put/", id=d.pk, place=2)
    desk.post(f"{CHARTS}put/", id=a.pk, place=99)
    desk.post(f"{SHELVES}put/", id=later.pk, place=1)
    assert atlas(client)[shelf.slug] == slugs(d, b, c, a)
    assert list(atlas(client)) == [later.slug, shelf.slug]
    desk.act("move", later)
    assert list(atlas(client)) == [shelf.slug, later.slug]


def test_charts_move_between_shelves_with_their_times(desk, client, shelf, charts):
    a, b, c, d = charts
    time, there = make_time(b), make_chart(index=5)
    desk.act("move", d, b, shelf=there.shelf_id, place=1)
    assert atlas(client) == {shelf.slug: slugs(a, c), there.shelf.slug: slugs(b, d, there)}
    assert fresh(time).is_listed
    assert "Chart 2 " in text_of(desk.get(f"{CHARTS}{c.pk}/change/"))


def test_no_chart_moves_to_a_shelf_of_the_other_game(desk, shelf, charts):
    kakuro = make_chart("kakuro")
    assert "valid choice" in text_of(desk.act("move", charts[0], shelf=kakuro.shelf_id))
    assert "cannot stand" in text_of(desk.act("move", charts[0], kakuro, shelf=kakuro.shelf_id))
    assert order_of(shelf) == charts


def test_publishing_a_shelf_takes_its_drafts_along_if_asked(desk, client):
    shelf = make_shelf(status=Status.DRAFT)
    first = make_chart(shelf=shelf, status=Status.DRAFT)
    make_chart(index=1, shelf=shelf, status=Status.RETIRED)
    assert "Publish the 1 chart in draft too" in text_of(desk.ask("publish", shelf))
    assert atlas(client) == {}
    desk.act("publish", shelf)
    assert (fresh(shelf).status, fresh(first).status) == ("published", "draft")
    desk.act("make_draft", shelf)
    desk.act("publish", shelf, with_drafts="on")
    assert atlas(client) == {shelf.slug: [first.slug]}


def test_a_shelf_comes_out_on_its_date(desk, client):
    shelf = make_shelf(status=Status.DRAFT)
    chart = make_chart(shelf=shelf, status=Status.DRAFT)
    desk.act("publish", shelf, with_drafts="on", publish_at=TYPED_TOMORROW)
    assert atlas(client) == {}
    assert client.get(chart.get_absolute_url()).status_code == 404
    assert (out_at(TOMORROW - timedelta(seconds=1)), out_at(TOMORROW)) == (set(), {chart})
    # Or publishing a later draft would bring the whole shelf out early.
    assert f'value="{TYPED_TOMORROW}"' in desk.ask("publish", shelf).text


@pytest.mark.parametrize("selection", ["charts", "shelf", "shelves"])
def test_a_date_holds_back_drafts_but_nothing_that_is_out(desk, shelf, charts, draft, selection):
    shelves = [shelf, make_shelf(status=Status.DRAFT)]
    rows = {"charts": [*charts, draft], "shelf": [shelf], "shelves": shelves}[selection]
    desk.act("publish", *rows, with_drafts="on", publish_at=TYPED_TOMORROW)
    assert (out_at(timezone.now()), out_at(TOMORROW)) == (set(charts), {*charts, draft})


def test_a_date_that_has_passed_publishes_nothing(desk, draft):
    assert "has passed" in text_of(desk.act("publish", draft, publish_at="2020-01-01T10:00"))
    assert fresh(draft).status == Status.DRAFT


@pytest.mark.parametrize("whole_shelf", [False, True])
def test_retiring_keeps_every_time(desk, client, chart, whole_shelf):
    time, row = make_time(chart), chart.shelf if whole_shelf else chart
    desk.act("retire", row)
    assert not any(atlas(client).values())
    assert client.get(chart.get_absolute_url()).status_code == 404
    board = client.get(f"/api/v1/charts/{chart.slug}/leaderboard/").json()["results"]
    assert [line["name"] for line in board] == [time.player.name]
    desk.act("publish", row)
    assert atlas(client) == {chart.shelf.slug: [chart.slug]}
    history = text_of(desk.get(f"/admin/charts/{row._meta.model_name}/{row.pk}/history/"))
    assert f"Now retired, with every time kept. {desk.curator}" in history


def test_an_act_on_every_page_keeps_to_the_filtered_list(desk, shelf, charts, draft):
    elsewhere = make_chart(index=5, status=Status.DRAFT)
    query = f"?shelf={shelf.pk}&status__exact=published"
    answer = desk.act("retire", charts[0], query=query, select_across=1)
    assert "4 charts: now retired" in text_of(answer)
    assert set(Chart.objects.exclude(status=Status.RETIRED)) == {draft, elsewhere}


def test_an_act_from_a_stale_tab_changes_nothing_and_says_so(desk, shelf, charts):
    moved = make_chart(index=5)
    answer = desk.act("retire", charts[0], moved, query=f"?shelf={shelf.pk}")
    assert "Nothing was changed" in text_of(answer)
    assert not Chart.objects.filter(status=Status.RETIRED)


def test_each_chart_shows_its_figures(desk, shelf, chart, client):
    for time_ms in (50_000, 65_000, 200_000):
        make_time(chart, time_ms=time_ms)
    open_chart(client, chart)
    for address in (CHARTS, f"{CHARTS}?shelf={chart.shelf_id}", f"{CHARTS}{chart.pk}/change/"):
        assert "Openings4Finished75%Median1:05" in text_of(desk.get(address))


def test_the_lists_take_as_many_queries_for_many_as_for_few(desk, django_assert_max_num_queries):
    for index in range(20):
        make_chart(size=5, index=index)
    for address in (CHARTS, SHELVES):
        with django_assert_max_num_queries(10):
            desk.get(address)
