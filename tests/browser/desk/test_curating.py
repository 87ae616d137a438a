import re

import pytest
from playwright.sync_api import expect

from charts.desk.models import Job, Work
from charts.facts import only_solution
from charts.games import GAMES
from charts.models import Chart
from frontend.desk import jobs
from game.kinds import load_grid
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.chromium import PHONE
from tests.curators import make_curator
from tests.factories import PASSWORD, make_chart, make_shelf, make_time
from tests.frontend.desk.desk import order_of
from tests.frontend.desk.samples import TWO_SOLUTIONS, in_one_file, sound_charts
from tests.machine import wait_until


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def arrive(page, heading):
    """At a page that everyone can use, and that fits its screen."""
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    page.wait_for_load_state()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def handle(page, chart):
    return page.get_by_role("button", name=f"Move {chart.slug}")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def expect_order(page, *charts):
    wait_until(lambda: order_of(charts[0].shelf) == list(charts))
    expect(page.locator(".card .slug")).to_have_text([chart.slug for chart in charts])
    expect(page.locator(".card h2")).to_have_text([f"Chart {n + 1}" for n in range(len(charts))])
    expect(page.get_by_role("status")).to_contain_text("Saved")


@pytest.fixture
def curator(site):
    return make_curator(password=PASSWORD)


def test_a_curator_imports_orders_and_publishes_what_a_guest_then_plays(page, new_page, curator):
    page.goto("/admin/")
    arrive(page, "Sign in")
    page.get_by_label("Name").fill(curator.name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    arrive(page, "Desk")

    press(page, "Import", "link")
    arrive(page, "Import charts")
    text = in_one_file(*sound_charts(3), TWO_SOLUTIONS).replace("\n", "\r\n")
    file = {"name": "Club night.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.get_by_label("Files").set_input_files(file)
    page.get_by_label("Author").fill("Ada")
    press(page, "Check the charts")
    expect(page.locator(".drawing")).to_have_count(5)
    expect(page.locator(".refused .drawing .mark")).to_have_count(2)
    arrive(page, "Import onto “Club night”")
    press(page, "Import the good ones (3)")
    press(page, "Show the clues")
    expect(page.locator(".drawing")).to_have_count(3)
    arrive(page, "Club night")

    a, b, c = Chart.objects.all()
    page.locator(".picture").last.drag_to(page.locator(".picture").first)
    expect_order(page, c, a, b)
    handle(page, b).press("ArrowLeft")
    expect_order(page, c, b, a)
    page.keyboard.press("Home")
    expect_order(page, b, c, a)
    expect(handle(page, b)).to_be_focused()

    guest = new_page()
    assert guest.goto(b.get_absolute_url()).status == 404
    guest.goto(page.url)
    expect(guest.get_by_role("heading", level=1)).to_have_text("Sign in")

    press(page, "Publish the shelf…")
    arrive(page, "Publish “Club night”")
    press(page, "Publish")
    expect(page.locator(".messagelist")).to_contain_text("now published")

    play = ChartPage(guest, b)
    guest.goto("/shelves/club-night/")
    guest.locator("main a[href^='/charts/']").first.click()
    play.wait().solve()
    expect(play.button("Claim")).to_be_visible()
    page.reload()
    expect(page.locator(".card .figures").first).to_contain_text("Openings1Finished100%")


def test_on_a_phone_a_curator_generates_drags_selects_and_exports(new_page, curator, monkeypatch):
    page = new_page(curator, **PHONE)
    page.goto("/admin/charts/chart/generate/")
    arrive(page, "Generate charts")
    page.get_by_label("How many").fill("3")
    page.get_by_label("Title of the new shelf").fill("Fresh")
    queued = []
    monkeypatch.setattr(jobs, "enqueue", lambda *call: queued.append(call))
    press(page, "Generate")
    expect(page.get_by_role("progressbar", name="Waiting for a worker")).to_be_visible()
    arrive(page, "Generate onto “Fresh”")
    ((task, pk),) = queued
    task(pk)
    arrive(page, "Fresh")

    a, b, c = Chart.objects.all()
    handle(page, a).evaluate("handle => handle.scrollIntoView({block: 'center'})")
    finger = page.context.new_cdp_session(page)
    for kind, chart in (("touchStart", a), ("touchMove", b), ("touchEnd", None)):
        points = [middle(handle(page, chart))] if chart else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_order(page, b, a, c)

    page.route("**/put/", lambda route: route.abort())
    handle(page, c).press("Home")
    expect(page.get_by_role("status")).to_contain_text("not saved")
    page.reload()

    page.get_by_label("Select all").check()
    page.get_by_label(f"Select {a.slug}").uncheck()
    press(page, "Delete…")
    arrive(page, "Delete 2 charts?")
    press(page, "Delete")
    press(page, "Export", "link")
    arrive(page, "Export “Fresh”")
    page.get_by_label("Grids").check()
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_text() == f"{a.text}\n"


def test_the_other_pages_are_accessible_too(new_page, curator):
    chart = make_chart("kakuro", shelf=make_shelf("kakuro", title="Old"))
    make_time(chart)
    page = new_page(curator)
    for address, heading in {
        "shelf/": "Shelves",
        "shelf/add/": "New shelf",
        f"shelf/{chart.shelf_id}/change/": "Edit “Old”",
        "chart/": "All charts",
        f"chart/{chart.pk}/change/": "Chart 1",
        f"chart/{chart.pk}/delete/": "Cannot delete 1 chart",
    }.items():
        page.goto(f"/admin/charts/{address}")
        arrive(page, heading)
    press(page, "Retire instead")
    press(page, "Retired 1", "link")
    press(page, "History", "link")
    arrive(page, f"History of {chart.slug}")
    expect(page.get_by_text("Now retired")).to_be_visible()

    page.goto("/admin/charts/chart/import/")
    page.get_by_text("How a grid is written").click()
    arrive(page, "Import charts")
    examples = zip(GAMES, page.locator(".examples pre").all_inner_texts(), strict=True)
    assert all(only_solution(load_grid(kind, text)) for kind, text in examples)


def test_stopping_a_job_leads_to_its_shelf_whatever_the_bar_hears_meanwhile(new_page, curator):
    job = Job.objects.create(work=Work.GENERATE, curator=curator, shelf=make_shelf(title="Half"))
    page, held = new_page(curator), []
    page.route(re.compile("/(progress|stop)/$"), lambda route: held.append(route))
    page.goto(job.get_absolute_url())
    page.get_by_role("button", name="Stop here").click(no_wait_after=True)
    wait_until(lambda: page.wait_for_timeout(1) or len(held) == 2)
    asking, stopping = sorted(held, key=lambda route: route.request.method)
    stopped = stopping.fetch(max_redirects=0)
    with page.expect_event("response"):
        asking.fulfill(response=asking.fetch())
    page.wait_for_timeout(300)  # Only gives a wrong reload its chance.
    stopping.fulfill(response=stopped)
    expect(page.get_by_role("heading", level=1)).to_have_text("Half")
