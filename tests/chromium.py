from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.machine import find_program

PATIENCE_MS = 20_000
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def chromium_path():
    return find_program("chromium", "chromium-browser", "google-chrome")


@contextmanager
def launch_chromium():
    path = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()
