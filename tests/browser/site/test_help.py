from playwright.sync_api import expect

from tests.browser.site.steps import follow, visit

LESSONS = {
    "Summandum": ["Extreme sum", "Last number", "Only number"],
    "Kakuro": ["Crossing sets", "Excluded digits", "Last cell", "Crossed-off sets"],
}


def test_how_to_play_has_rules_example_lessons_controls_answers_and_combinations(page):
    visit(page, "/free/")
    for game, lessons in LESSONS.items():
        follow(page, f"How to play {game}", to=f"How to play {game}")
        for name in ["The rules", "Watch how to play", *lessons, "Controls", "Questions"]:
            expect(page.get_by_role("heading", name=name)).to_be_visible()
        expect(page.locator(f".playback .board.{game.lower()}")).to_be_visible()
        page.get_by_text("Can I play a chart again?").click()
        expect(page.get_by_text("A solved chart opens in Practice")).to_be_visible()
    expect(page.get_by_role("row", name="17 89 ★", exact=True)).to_be_visible()
    page.get_by_text("Runs of 3 cells").click()
    expect(page.get_by_role("row", name="8 125 134", exact=True)).to_be_visible()
