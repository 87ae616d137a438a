from playwright.sync_api import expect

from tests.browser.offline.device import cut_network, kept, restart_app, wait_for_worker
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, heading
from tests.factories import make_account, make_chart, make_time
from tests.machine import wait_until
from tests.pseudo_language import disguise


def switch(page, language):
    page.locator("#language").select_option(language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#language")).to_be_focused()
    expect(page.locator("#language")).to_have_value(language)


def test_a_switch_in_the_middle_of_a_chart_leaves_the_attempt_whole(page, pseudo):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    play = ChartPage(page, make_chart("kakuro")).open()
    play.enter(0, play.chart.solution[0])
    assert not any("/texts/" in url for url in fetched)
    play.menu("Settings")
    switch(page, pseudo)
    play.dialog.get_by_label(disguise("Hide the clock")).check()
    play.press("Escape")
    expect(play.wait().clock).to_have_text(disguise("Hidden"))
    assert play.filled == {0: play.chart.solution[0]}
    play.solve()
    expect(play.button(disguise("Claim"))).to_be_visible()
    assert play.attempt.time_ms is not None
    expect(play.reload().button(disguise("Chart menu"))).to_be_attached()


def test_the_kept_pages_follow_the_switch_which_itself_needs_a_connection(new_page, site, pseudo):
    page = new_page(service_workers="allow")
    page.goto("/")
    wait_for_worker(page)
    click(page, "Settings")
    switch(page, pseudo)
    wait_until(lambda: '<html lang="en">' not in "".join(kept(page).values()))
    wait_until(lambda: page.evaluate("navigator.serviceWorker.ready.then((r) => !r.installing)"))
    cut_network(page, site)
    page = restart_app(page)
    expect(heading(page)).to_have_text(disguise("Your atlas"))
    click(page, disguise("Settings"))
    page.locator("#language").select_option("en")
    expect(page.locator("#toasts")).to_contain_text(disguise("That needs a connection"))
    expect(page.locator("#language")).to_have_value(pseudo)


def test_a_boards_socket_speaks_to_each_reader_in_their_language(new_page, pseudo):
    chart = make_chart()
    pages = {language: new_page(locale=language) for language in ("en", pseudo)}
    for page in pages.values():
        with page.expect_websocket() as opened:
            page.goto(f"{chart.get_absolute_url()}leaderboard/")
        assert opened.value.url.endswith(page.locator("html").get_attribute("lang"))
    make_time(chart, make_account("Ada"))
    for language, label in {"en": "Report", pseudo: disguise("Report")}.items():
        expect(pages[language].locator("tbody .report a")).to_have_attribute("title", label)


def test_sentences_are_joined_as_their_language_does(page):
    page.goto("/about/")
    joined = page.evaluate("""async () => {
      const site = document.querySelector("script[src*='shell/site']").src;
      const { paragraph } = await import(new URL("gettext.js", site));
      return [paragraph("One.", "", "Two."), paragraph("一。", null, "二。")];
    }""")
    assert joined == ["One. Two.", "一。二。"]
