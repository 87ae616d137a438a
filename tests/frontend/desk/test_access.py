import pytest
from django.contrib.auth.models import Group, Permission

from charts.models import Chart, Origin, Shelf, Status
from tests.factories import make_account, make_chart, make_shelf
from tests.frontend.desk.desk import CHARTS, SHELVES, fresh, open_chart, order_of, text_of
from tests.frontend.desk.samples import SUMMANDUM

MARKUP = '"><img src=x onerror=alert(1)>'


def pages_of(chart):
    shelf = f"{SHELVES}{chart.shelf_id}/"
    return [
        "/admin/",
        *(f"{SHELVES}{page}" for page in ("", "add/")),
        *(f"{shelf}{page}/" for page in ("change", "delete", "history", "export")),
        *(f"{CHARTS}{page}" for page in ("", f"?shelf={chart.shelf_id}", "import/", "generate/")),
        *(f"{CHARTS}{chart.pk}/{page}/" for page in ("change", "delete", "history")),
    ]


def test_curators_have_just_the_rights_to_curate_and_moderate(desk):
    assert desk.curator.get_all_permissions() == {
        *(f"charts.{act}_shelf" for act in ("view", "add", "change", "delete")),
        *(f"charts.{act}_chart" for act in ("view", "add", "change", "delete")),
        "moderation.moderate",
    }
    assert not desk.curator.is_superuser
    group = Group.objects.get(name="Curators")
    for page in (f"auth/group/{group.pk}/", f"accounts/player/{desk.curator.pk}/"):
        assert desk.get(f"/admin/{page}change/").status_code == 403


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_a_player_reaches_no_draft_and_no_page_of_the_desk(client, draft, is_signed_in):
    if is_signed_in:
        client.force_login(make_account())
    on_draft_shelf = make_chart(shelf=make_shelf(status=Status.DRAFT))
    for chart in (draft, on_draft_shelf):
        assert client.get(chart.get_absolute_url()).status_code == 404
        assert open_chart(client, chart).status_code == 404
        assert chart.slug not in client.get("/api/v1/shelves/").text + client.get("/").text
    for address in pages_of(draft):
        assert client.get(address).url.startswith("/admin/login/")
    assert client.post(f"{CHARTS}drawings/", {"id": draft.pk}).url.startswith("/admin/login/")


def test_the_right_to_view_changes_nothing(desk, shelf, charts):
    desk.curator.groups.clear()
    rights = Permission.objects.filter(codename__in=["view_chart", "view_shelf"])
    desk.curator.user_permissions.set(rights)
    for address in (CHARTS, f"{CHARTS}{charts[0].pk}/change/", f"{SHELVES}{shelf.pk}/change/"):
        assert desk.get(address).status_code == 200
    for action in ("retire", "make_draft", "move", "delete_selected"):
        desk.act(action, charts[0], shelf=shelf.pk)
        desk.act(action, shelf)
    assert desk.post(f"{CHARTS}put/", id=charts[0].pk).status_code == 403
    assert desk.check(SUMMANDUM).status_code == desk.generate().status_code == 403
    assert order_of(shelf) == list(Chart.objects.published()) == charts


def test_the_desk_reaches_only_charts_on_shelves(desk, shelf):
    waiting = make_chart(origin=Origin.POOL, status=Status.DRAFT)
    assert waiting.slug not in desk.get(f"{CHARTS}{waiting.pk}/change/").text
    assert desk.post(f"{CHARTS}drawings/", id=waiting.pk).json() == {}
    assert desk.get(f"/admin/r/1/{waiting.pk}/").status_code == 404
    for action in ("publish", "move", "delete_selected"):
        desk.act(action, waiting, shelf=shelf.pk)
    assert (fresh(waiting).status, fresh(waiting).shelf) == (Status.DRAFT, None)


def test_what_people_type_stays_text_on_every_page(desk):
    desk.curator.name = MARKUP
    desk.curator.save()
    files = {"<img src=x>.txt": f"{SUMMANDUM}\n\n<img 1\n1 .".encode()}
    pages = [desk.check(files=files, title=MARKUP, author=MARKUP, source=MARKUP)]
    pages += [desk.get("/admin/"), desk.on_job("accept", skip_refused="")]
    chart, shelf = Chart.objects.get(), Shelf.objects.get()
    assert (chart.author, chart.source, shelf.title) == (MARKUP,) * 3
    pages += [desk.ask("publish", shelf), desk.act("publish", shelf, with_drafts="on")]
    pages += [desk.ask("move", chart), desk.act("move", chart, shelf=shelf.pk)]
    pages += map(desk.get, [*pages_of(chart), f"{CHARTS}?q={MARKUP}", chart.get_absolute_url()])
    for page in pages:
        assert page.status_code == 200
        assert "<img src=x" not in page.text
        assert "&amp;lt;" not in page.text
    assert f"“{MARKUP}”: now published." in text_of(pages[4])


@pytest.mark.parametrize(
    "query",
    ["shelf=x", "shelf=999", "shelf=" + "9" * 30, "p=0", "p=x", "o=9", "q=%00", "kind__exact=%00"],
)
def test_a_mistyped_address_is_no_server_error(desk, chart, query):
    for address in (CHARTS, SHELVES, f"{CHARTS}import/", f"{CHARTS}generate/"):
        assert desk.get(f"{address}?{query}").status_code in {200, 400, 404}


def test_a_search_finds_charts_by_credit_however_long_it_is(desk, charts):
    Chart.objects.filter(pk=charts[1].pk).update(author="Ada Byron")
    for typed in ("byron", "ada+" * 2000):
        assert list(desk.get(f"{CHARTS}?q={typed}").context["cl"].result_list) == [charts[1]]


def test_an_act_leads_back_only_to_this_site(desk, chart):
    fields = {"action": "retire", "_selected_action": chart.pk, "next": "//other.example/"}
    assert desk.client.post(CHARTS, fields).url == CHARTS
