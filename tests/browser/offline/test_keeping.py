import pytest
from playwright.sync_api import expect

from tests.browser.offline.device import open_shelf_dialog, save_shelf

REFUSING = "() => Promise.reject(new TypeError())"
STORAGE = {
    "missing": "undefined",
    "refusing": f"{{persist: {REFUSING}, persisted: {REFUSING}}}",
    "willing": "{async persist() { this.is = true; }, async persisted() { return !!this.is; }}",
}


@pytest.mark.parametrize("storage", STORAGE)
def test_a_saved_shelf_says_whether_the_browser_will_keep_it(page, charts, storage):
    page.add_init_script(
        f"Object.defineProperty(navigator, 'storage', {{value: {STORAGE[storage]}}})"
    )
    page.goto("/")
    save_shelf(page, charts[0].shelf)
    open_shelf_dialog(page, charts[0].shelf, "Saved for offline")
    expect(page.locator("dialog[open]")).to_be_visible()
    expect(page.get_by_text("has not promised")).to_be_visible(visible=storage != "willing")
