import re

from playwright.sync_api import expect

from charts.models import Chart, Status
from tests.browser.axe import assert_accessible
from tests.browser.editor.sketching import expect_verdict, resize
from tests.curators import make_curator
from tests.factories import PASSWORD, make_chart, make_shelf, make_solve


def open_editor(new_page, address):
    page = new_page(make_curator())
    page.goto(f"/admin/editor/{address}")
    return page


def block(page, row, column):
    return page.get_by_label(f"Block at row {row}, column {column}", exact=True)


def save(page, button="Save as a draft"):
    page.get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_text(re.compile(r"Saved \S+ on"))).to_be_visible()


def test_a_summandum_is_typed_made_unique_by_the_offered_clue_and_saved(new_page):
    shelf = make_shelf()
    page = open_editor(new_page, f"summandum/?shelf={shelf.pk}")
    resize(page, "Size", 3)
    page.get_by_label("Clue at row 1, column 1").click()
    page.keyboard.type("x0")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("0")
    expect_verdict(page, "No solution")
    page.keyboard.press("Backspace")
    page.keyboard.type("1")
    expect(page.get_by_text("2 of the 6 cells are still open")).to_be_visible()
    expect(page.locator("#marks .open")).to_have_count(2)
    expect(page.locator("#marks .offered")).to_have_count(1)
    assert_accessible(page)

    page.get_by_role("button", name="Add this clue").press("Enter")
    expect_verdict(page, "One solution")
    expect(page.get_by_label("Clue at row 1, column 2")).to_be_focused()
    save(page)
    chart = shelf.charts.get()
    assert (chart.status, chart.text[:5], chart.solution[:4]) == (
        Status.DRAFT,
        "0 1 .",
        [0, 1, 2, 0],
    )


def test_a_kakuro_is_drawn_with_symmetry_filled_undone_and_saved(new_page):
    shelf = make_shelf("kakuro")
    page = open_editor(new_page, f"kakuro/?shelf={shelf.pk}")
    resize(page, "Rows", 4)
    resize(page, "Columns", 5)
    page.get_by_label("Half-turn symmetry").check()
    block(page, 2, 2).click()
    expect(block(page, 4, 5)).to_be_checked()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(block(page, 4, 4)).to_be_checked()
    page.keyboard.press("Control+z")
    expect(block(page, 4, 4)).not_to_be_checked()
    expect(block(page, 2, 3)).to_be_focused()
    expect_verdict(page, "No clues yet")

    page.get_by_role("button", name="Fill the layout").click()
    expect_verdict(page, "One solution")
    expect(page.locator("#marks .settled")).to_have_count(10)
    assert_accessible(page)
    page.get_by_role("button", name="Clear").click()
    expect_verdict(page, "No clues yet")
    page.get_by_role("button", name="Undo").click()
    expect_verdict(page, "One solution")
    save(page)
    assert len(shelf.charts.get().solution) == 10


def test_a_kakuros_clues_are_typed_with_the_keyboard_alone(new_page):
    page = open_editor(new_page, "kakuro/")
    resize(page, "Rows", 3)
    resize(page, "Columns", 3)
    page.get_by_role("button", name="Clear").focus()
    for clue in ("4", "3", "3"):
        page.keyboard.press("Tab")
        page.keyboard.type(clue)
    expect_verdict(page, "Clues are missing")
    for key in ("ArrowRight", "Shift+Tab", "Tab", "4"):
        page.keyboard.press(key)
    expect_verdict(page, "One solution")
    assert page.locator("#marks .settled").all_text_contents() == ["1", "2", "3", "1"]


def test_a_played_chart_opens_as_a_copy_after_the_warning(new_page):
    chart = make_chart()
    make_solve(chart)
    page = open_editor(new_page, f"chart/{chart.pk}/")
    page.get_by_role("button", name="Show the clues").click()
    expect(page.get_by_role("heading", name=f"Edit a copy of {chart.slug}")).to_be_visible()
    expect_verdict(page, "One solution")
    page.get_by_role("button", name="Save as a draft").click()
    expect(page.get_by_text("It is already on a shelf")).to_be_visible()

    expect_verdict(page, "One solution")
    row, column = divmod(chart.text.split().index("."), 4)
    total = chart.solution[column] + chart.solution[4 + row]
    page.get_by_label(f"Clue at row {row + 1}, column {column + 1}").fill(str(total))
    save(page)
    assert Chart.objects.first().text == chart.text != Chart.objects.last().text


def test_a_sketch_outlasts_a_lost_sign_in(new_page):
    page = open_editor(new_page, "summandum/")
    expect_verdict(page, "Many solutions")
    page.context.clear_cookies(name="sessionid")
    page.get_by_label("Clue at row 1, column 1").fill("3")
    page.get_by_role("button", name="Clear").click()
    expect(page.get_by_text("The site did not answer")).to_be_visible()
    expect(page.locator("#bench:not([inert])")).to_be_visible()
    expect(page.get_by_label("Clue at row 1, column 1")).to_have_value("3")


def test_a_sketch_is_saved_after_signing_out_and_in_from_another_tab(new_page):
    chart = make_chart()
    page = new_page(make_curator("Cy", PASSWORD))
    page.goto(f"/admin/editor/chart/{chart.pk}/")
    page.get_by_role("button", name="Show the clues").click()
    page.get_by_label("Author").fill("Åsa")
    other = page.context.new_page()
    other.goto("/admin/")
    other.get_by_role("button", name="Sign out").click()
    other.wait_for_url(lambda url: "/admin/" not in url)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("You are signed out")).to_be_visible()

    other.goto("/admin/")
    other.locator("[name=username]").fill("Cy")
    other.locator("[name=password]").fill(PASSWORD)
    other.get_by_role("button", name="Sign in").click()
    expect(other.get_by_role("link", name="Generate")).to_be_visible()
    resize(page, "Size", 5)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#bench")).to_have_attribute("data-rows", "4")
    save(page, "Save")
    assert Chart.objects.get().author == "Åsa"
