"""The editor, as a curator or a player works it."""

from playwright.sync_api import expect


def expect_verdict(page, title):
    expect(page.locator("#editor:not(.stale) #verdict h2")).to_have_text(title)


def resize(page, label, side):
    page.get_by_label(label, exact=True).fill(str(side))
    page.keyboard.press("Tab")
    name = "columns" if label == "Columns" else "rows"
    expect(page.locator("#bench")).to_have_attribute(f"data-{name}", str(side))
