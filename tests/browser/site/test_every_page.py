"""No page is added without fitting the narrowest phone, in each language."""

import re
from pathlib import Path

import pytest

from summandum_site.accounts.models import Player
from tests.browser.axe import assert_accessible
from tests.browser.narrow import NARROW, check
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.every_page import every_page
from tests.browser.site.steps import go, visit, wait_for_modules
from tests.chromium import LANGUAGES
from tests.factories import make_chart
from tests.summandum_site.test_permissions import world  # noqa: F401

SPACE_AFTER_A_WIDE_STOP = re.compile(".{0,9}。 .{1,9}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_and_is_accessible(new_page, world, language):  # noqa: F811
    ada = Player.objects.get(name="Ada")
    page = new_page(ada, locale=language, reduced_motion="reduce", **NARROW)
    page.add_init_script(path=Path(__file__).with_name("misfits.js"))
    visit(page, "/offline/")
    kakuro, found = make_chart("kakuro", index=1), {}
    for path in [kakuro.get_absolute_url(), *every_page(world)]:
        go(page, path)
        wait_for_modules(page)
        if path == kakuro.get_absolute_url():
            ChartPage(page, kakuro).wait()
        if misfits := page.evaluate("misfits()"):
            found[path] = misfits
        if gaps := SPACE_AFTER_A_WIDE_STOP.findall(page.locator("#screen").inner_text()):
            found[path, "spaced"] = gaps
        if language == "en":
            # Under a chart, which needs the room, the tools are narrower than a finger.
            assert_accessible(page) if page.locator(".compact").count() else check(page)
    assert page.locator("html").get_attribute("lang") == language
    assert found == {}
