import pytest
from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.browser.offline.device import open_shelf_dialog
from tests.browser.site.steps import visit
from tests.factories import make_chart, make_shelf

OLD_SAFARI = "CSS.supports = (name, value) => !value?.includes('light-dark')"
OLD_FIREFOX = "delete HTMLElement.prototype.popover"


@pytest.mark.parametrize("ageing", [OLD_SAFARI, OLD_FIREFOX])
def test_an_old_browser_is_told_so_and_opens_no_attempt(page, ageing):
    chart = make_chart("kakuro", shelf=make_shelf(kind="kakuro"))
    page.add_init_script(ageing)
    visit(page, chart.get_absolute_url())
    notice = page.get_by_text("This browser is too old")
    expect(notice).to_be_in_viewport()
    page.get_by_role("link", name="Atlas").click()
    open_shelf_dialog(page, chart.shelf)
    expect(page.locator("dialog[open]")).to_contain_text("needs a recent browser")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_hidden()
    expect(notice).to_be_visible()
    assert not Attempt.objects.exists()
