from playwright.sync_api import expect

from charts.errands.models import Errand
from charts.errands.tasks import run_errands
from leaderboard.models import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.site.steps import assert_same_load, visit
from tests.charts.printing.reading import clues, entries, read_pages
from tests.curators import make_curator
from tests.factories import make_chart, make_shelf
from tests.machine import wait_until


def download(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download the PDF").click()
    return read_pages(started.value.path().read_bytes())


def test_a_guest_prints_part_of_a_shelf_in_the_same_page_load(page):
    first = make_chart("kakuro")
    make_chart("kakuro", index=1, shelf=first.shelf)
    visit(page, f"/shelves/{first.shelf.slug}/")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_text("will not be ranked")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("radio", name="Letter").check()
    page.get_by_label("To chart").fill("1")
    [sheet] = download(page)
    assert (sheet.mediabox.width, len(clues(sheet))) == (612, len(first.grid.rules.groups))
    assert Attempt.objects.values_list("chart", "interrupted").get() == (first.pk, True)
    assert_same_load(page)
    page.goto(f"/charts/{first.slug}/leaderboard/")
    expect(page.get_by_role("link", name="Play this chart")).to_be_visible()


def test_a_curator_prints_a_chart_with_its_solution(new_page):
    chart, page = make_chart(), new_page(make_curator())
    page.goto(f"/admin/charts/chart/{chart.pk}/change/")
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_role("heading", name="Print")).to_be_visible()
    page.get_by_role("button", name="Show the clues").click()
    page.get_by_label("Solutions at the back").check()
    assert_accessible(page)
    assert entries(download(page)[1]) == chart.solution


def test_the_page_shows_the_wait_for_a_large_pdf_and_what_came_of_it(page, no_worker):
    shelf = make_shelf()
    for index in range(9):
        make_chart(size=5, index=index, shelf=shelf)
    visit(page, f"/shelves/{shelf.slug}/print/")
    with page.expect_download() as started:
        page.get_by_role("button", name="Download the PDF").dblclick()
        expect(page.get_by_text("The PDF is being made")).to_be_visible()
        wait_until(Errand.objects.exists)
        run_errands()
    assert started.value.suggested_filename == f"{shelf.slug}.pdf"
    assert len(read_pages(started.value.path().read_bytes())) == 3
    expect(page.get_by_text("The PDF is ready")).to_be_visible()
    assert not Errand.objects.exists()
    page.route("**/print/", lambda route: route.abort())
    page.get_by_role("button", name="Download the PDF").click()
    expect(page.get_by_text("there is no PDF yet")).to_be_visible()
