import os
from contextlib import contextmanager
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from charts.printing.japanese import NOTO_FILE
from tests.machine import find_program

PATIENCE_MS = 20_000
LANGUAGES = ("en", "de", "es", "ja")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Each new profile would also load the address bar's pop-ups, which cost more than our page.
# This flag replaces Playwright's own, so it repeats what matters of that.
SPARE_FEATURES = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton
    PreloadTopChromeWebUI SpareRendererForSitePerProcess AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsUpgrades HttpsFirstBalancedModeAutoEnable LensOverlay
    MediaRouter PaintHolding ThirdPartyStoragePartitioning OptimizationHints
    NetworkTimeServiceQuerying AimEnabled PreconnectToSearch
"""
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    f"--disable-features={','.join(SPARE_FEATURES.split())}",
]


def chromium_path():
    return find_program("chromium", "chromium-browser", "google-chrome")


@contextmanager
def launch_chromium(path=None):
    # The same engine with no window's furniture, so a new profile costs half as much.
    path = path or which("chromium-headless-shell") or chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright, TemporaryDirectory() as data_home:
        # Few servers have a Japanese font, so the browser is lent the one that PDFs embed.
        Path(data_home, "fonts").symlink_to(NOTO_FILE.parent)
        env = os.environ | {"XDG_DATA_HOME": data_home}
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS, env=env)
        yield browser
        browser.close()
