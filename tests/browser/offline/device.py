"""A browser profile with the service worker installed, as a player works it."""

from tempfile import NamedTemporaryFile

from playwright.sync_api import expect

from tests.browser.site.steps import wait_for_modules
from tests.machine import wait_until

KEPT = """async () => {
    const kept = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            const { pathname } = new URL(request.url);
            if (!pathname.startsWith("/static/"))
                kept[`${name} ${pathname}`] = await (await cache.match(request)).text();
        }
    }
    return kept;
}"""
RELEASES = "async () => (await caches.keys()).filter((name) => name.startsWith('release:'))"
IS_SETTLED = """async () => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    return active.state === "activated" && !installing && !waiting;
}"""
IS_READY = """async () => {
    const { key } = (await import(document.querySelector("script[type=module]").src
        .replace("site.js", "player.js"))).currentPlayer();
    return Boolean(navigator.serviceWorker.controller && await caches.match(`/states/${key}`));
}"""


def wait_for_worker(page):
    """Until it serves the page, and knows who is playing."""
    wait_until(lambda: page.evaluate(IS_READY))


def kept(page):
    """All that the caches hold but static files, by cache and path."""
    return page.evaluate(KEPT)


def forget_http_cache(page):
    """So that only the worker can supply what the server does not."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def cut_network(page, site):
    wait_for_worker(page)
    site.stop()
    forget_http_cache(page)


def restart_app(page, path="/"):
    """Close the site, and start it again in a new tab."""
    fresh = page.context.new_page()
    page.close()
    fresh.goto(path)
    return fresh


def expect_playable(page, *charts):
    expect(page.locator("[data-part=playable]")).not_to_be_empty()
    slugs = page.locator(".tiles a[href]").evaluate_all("all => all.map((a) => a.dataset.slug)")
    assert sorted(slugs) == sorted(chart.slug for chart in charts)


def shelf_button(page, shelf, action="Save this shelf for offline"):
    return page.get_by_role("button", name=f"{action}: {shelf.title}")


def open_shelf_dialog(page, *name):
    shelf_button(page, *name).wait_for()
    wait_for_modules(page)
    shelf_button(page, *name).click()


def save_shelf(page, shelf):
    open_shelf_dialog(page, shelf)
    dialog = page.locator("dialog[open]")
    dialog.get_by_role("button", name="Save", exact=True).click()
    expect(dialog.locator("h2")).to_have_text(f"{shelf.title} is saved")
    dialog.get_by_role("button", name="Close").click()


def import_file(page, content):
    """What the page then says."""
    outcome = page.locator("[data-part=outcome]")
    outcome.evaluate("(outcome) => outcome.replaceChildren()")
    with NamedTemporaryFile(suffix=".json") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        page.locator("[type=file]").set_input_files(file.name)
        return outcome.locator("p").text_content().strip()
