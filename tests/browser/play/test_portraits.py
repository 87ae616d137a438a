from playwright.sync_api import expect

from charts.models import Origin
from tests.browser.play.chart_page import ChartPage
from tests.chromium import PHONE
from tests.factories import make_chart


def test_a_portrait_expert_kakuro_is_picked_and_fills_a_phone_with_no_zoom(new_page):
    chart = make_chart("kakuro", "expert", index=12, origin=Origin.POOL)
    page = new_page(**PHONE)
    page.goto("/free/")
    expect(page.get_by_role("radio", name="Expert")).to_have_count(0)
    for choice in ("Kakuro", "11×17", "Expert"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_role("button", name="Play a new chart").tap()
    play = ChartPage(page, chart).wait()
    expect(play.board).to_be_in_viewport(ratio=1)
    assert play.board.bounding_box()["width"] > 0.85 * 390
