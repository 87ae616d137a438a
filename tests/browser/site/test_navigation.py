from playwright.sync_api import expect

from charts.models import Chart, Origin, Status
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, click, follow, go, heading, tile, visit
from tests.factories import make_account, make_chart
from tests.machine import wait_until

WELCOME = "An atlas of sum puzzles"
WATCH_SHIFTS = """
    window.shifts = [];
    new PerformanceObserver((list) => {
        for (const { sources } of list.getEntries()) {
            shifts.push(sources.map(({ node }) => node?.outerHTML?.slice(0, 80)));
        }
    }).observe({ type: "layout-shift", buffered: true });
"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_a_time_still_counts_after_help_boards_accounts_and_back(page, charts):
    visit(page, "/")
    tile(page, charts[0]).click()
    chart = ChartPage(page, charts[0]).wait()
    chart.menu("How to play")
    expect(heading(page)).to_have_text("How to play Summandum")
    follow(page, "Kakuro", to="How to play Kakuro")
    page.get_by_role("link", name="Back to your chart").click()
    chart.wait().menu("Leaderboard")
    expect(page.get_by_text("No time claimed yet")).to_be_visible()
    follow(page, "Sign in", to="Sign in")
    page.go_back()
    expect(heading(page)).to_have_text("Harbour")
    page.go_forward()
    expect(heading(page)).to_have_text("Sign in")
    page.evaluate("history.go(-2)")
    chart.wait().solve()
    chart.expect_accepted()
    assert_same_load(page)


def test_the_masthead_can_be_skipped_and_a_new_page_brings_its_title_focus_and_styles(page, charts):
    visit(page, "/")
    ahead = page.locator("link[rel=stylesheet][href$='dock.css']")
    expect(ahead).to_have_attribute("media", "not all")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Summandum", exact=True)).to_be_focused()
    follow(page, "Free play", to="Free play")
    expect(page).to_have_title("Free play · Summandum")
    expect(heading(page)).to_be_focused()
    expect(page.locator("link[href$='picker.css']")).to_have_attribute("media", "all")
    expect(page.locator("link[rel=stylesheet][href$='atlas.css']")).to_have_attribute(
        "media", "not all"
    )
    page.keyboard.press("Escape")
    expect(heading(page)).to_have_text(WELCOME)


def test_a_notice_about_one_chart_does_not_follow_to_the_next(page, charts):
    play = ChartPage(page, charts[0]).open().reload()
    expect(play.toasts).to_contain_text("not ranked")
    go(page, charts[1].get_absolute_url())
    assert play.toasts.inner_text() == ""


def test_back_restores_the_scroll_and_the_focus(new_page, charts):
    page = new_page(viewport={"width": 400, "height": 400})
    visit(page, "/")
    link = page.get_by_role("link", name="Leaderboards of Harbour")
    link.focus()
    top = page.evaluate("scrollY")
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("Harbour")
    assert 0 < top != page.evaluate("scrollY")
    page.go_back()
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == top


def test_back_never_shows_the_page_of_a_player_who_has_signed_out(new_page):
    page = new_page(make_account("Marit"))
    visit(page, "/account/")
    click(page, "Sign out")
    expect(heading(page)).to_have_text(WELCOME)
    page.go_back()
    expect(heading(page)).to_have_text("Sign in")
    assert "Marit" not in page.content() + page.evaluate("JSON.stringify(sessionStorage)")
    assert_same_load(page)


def test_a_chart_that_has_gone_shows_the_page_for_it(page, charts):
    visit(page, "/")
    Chart.objects.update(status=Status.DRAFT)
    tile(page, charts[0]).click()
    expect(heading(page)).to_have_text("Uncharted waters")
    assert_same_load(page)


def test_a_failure_is_told_and_leaves_the_page_its_form_and_its_address(page):
    visit(page, "/accounts/login/")
    page.get_by_label("Name").fill("Marit")
    for words, answer in {
        "error 503": lambda route: route.fulfill(status=503),
        "too many requests": lambda route: route.fulfill(status=429),
        "cannot be reached": lambda route: route.abort(),
    }.items():
        page.route("**/daily/", answer, times=1)
        page.get_by_role("link", name="Daily", exact=True).click()
        expect(page.locator("#toasts")).to_contain_text(words)
        expect(page.get_by_label("Name")).to_have_value("Marit")
        expect(page).to_have_url("/accounts/login/")
    follow(page, "Daily", to="Daily charts")
    page.route("**/login/", lambda route: route.fulfill(status=502))
    page.go_back()
    expect(page.locator("#toasts")).to_contain_text("error 502")
    expect(page).to_have_url("/daily/")
    assert_same_load(page)


def test_the_later_of_two_clicks_wins_even_if_the_earlier_answers_last(page):
    visit(page, "/records/")
    held = []
    page.route("**/daily/", lambda route: held.append(route))
    page.get_by_role("link", name="Daily", exact=True).first.click()
    follow(page, "Sign in", to="Sign in")
    with page.expect_request_finished(lambda request: request.url.endswith("/daily/")):
        held[0].continue_()
    page.evaluate(TWO_FRAMES)
    expect(heading(page)).to_have_text("Sign in")


def test_a_double_click_makes_one_chart_of_the_size_and_grade_picked_to_share(new_page):
    easy, *stocked = (make_chart("kakuro", 9, index, origin=Origin.POOL) for index in (0, 22, 23))
    assert [easy.grade, stocked[0].grade] == ["easy", "hard"]
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    visit(page, "/free/")
    page.get_by_role("radio", name="Kakuro").check()
    page.get_by_role("radio", name="9×9").check()
    page.get_by_role("radio", name="Hard").check()
    page.get_by_role("button", name="Play a new chart").evaluate("b => { b.click(); b.click() }")
    ChartPage(page, stocked[0]).wait()
    address = page.url
    page.go_back()
    click(page, "Copy link to Kakuro 9×9")
    wait_until(lambda: page.evaluate("navigator.clipboard.readText()") == address)
    assert Chart.objects.filter(origin=Origin.FREE).count() == 1
    rival = new_page()
    rival.goto(address)
    ChartPage(rival, stocked[0]).wait()


def test_pages_load_with_no_layout_shift_and_from_no_other_host(site, new_page, charts):
    page = new_page(viewport={"width": 390, "height": 1400})
    page.add_init_script(WATCH_SHIFTS)
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    for path, ready in [
        ("/", ".tiles [data-state]"),
        ("/help/kakuro/", ".board"),
        ("/free/", "h1"),
    ]:
        page.goto(path)
        page.locator(ready).first.wait_for()
        page.evaluate(TWO_FRAMES)
        assert page.evaluate("shifts") == [], path
    # Loopback seldom splits a page, so also check that the first paint waits for its end.
    awaited = page.locator("link[rel=expect][blocking=render]").get_attribute("href")
    expect(page.locator(f"#screen ~ {awaited}")).to_be_attached()
    assert [address for address in addresses if not address.startswith(site.url)] == []
