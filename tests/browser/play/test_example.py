"""Watch how to play, and the playback behind it."""

from importlib import import_module

import pytest
from playwright.sync_api import expect

from charts.facts import only_solution
from charts.shipping import read_shipped
from game.kinds import KINDS

EXAMPLES = {kind: import_module(f"frontend.games.{kind}.help").EXAMPLE for kind in KINDS}

each_example = pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)


@each_example
def test_an_example_enters_the_one_solution_of_a_chart_that_is_on_no_shelf(example):
    entries = dict(entry for scene in example.scenes for entry in scene.entries)
    assert entries == dict(enumerate(only_solution(example.grid)))
    smallest_shelf = {"summandum": "summandum-4", "kakuro": "kakuro-7"}[example.kind]
    shelved = {chart.grid.fingerprint for chart in read_shipped(smallest_shelf, example.kind)}
    assert example.grid.fingerprint not in shelved


@each_example
def test_an_example_plays_pauses_and_scrubs_with_its_captions(page, example):
    page.goto(f"/help/{example.kind}/")
    player = page.locator(".playback")
    caption, cells = player.locator(".caption"), player.locator(".cell")
    expect(caption).to_have_text(str(example.scenes[0].caption))
    player.get_by_label("Speed").select_option("4")
    player.get_by_role("button", name="Play").click()
    cell, number = example.scenes[1].entries[0]
    expect(cells.nth(cell)).to_have_text(str(number))
    player.get_by_role("button", name="Pause").click()

    scrubber = player.get_by_label("Position")
    scrubber.press("End")
    expect(caption).to_have_text(str(example.scenes[-1].caption))
    expect(cells).to_have_text([str(number) for number in only_solution(example.grid)])
    scrubber.fill(str(example.show()["cues"][1]["at"]))
    expect(caption).to_have_text(str(example.scenes[1].caption))
    expect(player.locator(".is-target")).to_have_count(len(example.scenes[1].entries))
    assert "".join(cells.all_text_contents()) == ""
