import json
import re
from functools import cache
from random import Random

import pytest
from django.utils.translation import override

from charts.hints.stages import describe_solve, describe_step, wording_of
from game.grid import Grade
from game.hints import find_hint
from game.kakuro.grid import KakuroGrid
from tests.charts.hints.kakuro_reader import KakuroReader
from tests.charts.hints.summandum_reader import SummandumReader
from tests.game.kakuro.samples import (
    NEEDS_A_TRIAL,
    NEEDS_TRIALS_WITHIN_TRIALS,
    TINY,
    parse,
    published_charts,
)
from tests.game.summandum.charts import chart, thinned
from tests.published import needs_published

READERS = {"kakuro": KakuroReader, "summandum": SummandumReader}
ONE_CELL_RUNS = [parse(f"\\ 4\\ 6\\ {clue}\\\n\\8 . . .\n\\7 . . \\") for clue in (5, "")]


@cache
def samples(kind):
    random = Random(1)
    if kind == "kakuro":
        grids = [KakuroGrid.generate(9, Grade.HARD, seed) for seed in range(10)]
        grids += [KakuroGrid.generate(9, Grade.EXPERT, seed) for seed in range(6)]
        grids += [NEEDS_A_TRIAL, NEEDS_TRIALS_WITHIN_TRIALS, *ONE_CELL_RUNS]
    else:
        grids = [thinned(size, random) for size in [4, 5, 6, 7, 8] * 8 + [10, 12, 20]]
    return [(grid, grid.search().solutions[0]) for grid in grids]


def read(grid, solution, entries, hint):
    reader = READERS[grid.kind](grid, solution, entries)
    reader.read(hint)
    return reader.used


def part_filled(solution, entries, share, random):
    return [n if random.random() < share else e for n, e in zip(solution, entries, strict=True)]


def read_solve(grid, solution, entries, random):
    """Each hint on its own board, and on one where the player has gone on elsewhere."""
    used = set()
    for step in grid.explain(list(entries)):
        hint = json.loads(json.dumps(describe_step(grid, step)))
        used |= read(grid, solution, entries, hint) | {step.idea}
        further = part_filled(solution, entries, random.random(), random)
        further[step.cell] = None
        read(grid, solution, further, hint)
        entries[step.cell] = step.value
    assert tuple(entries) == solution
    return used


@pytest.mark.parametrize("kind", READERS)
def test_every_sentence_and_picture_of_every_hint_holds(kind):
    random, used = Random(2), set()
    for grid, solution in samples(kind):
        for share in (0, 0.1):
            entries = part_filled(solution, [None] * len(solution), share, random)
            used |= read_solve(grid, solution, entries, random)
    own_rules = [r for r in READERS[kind].sentence_rules() if kind in r.__module__]
    assert used >= {rule.__name__ for rule in own_rules} | set(wording_of(kind).ideas)


@needs_published
def test_hints_hold_on_published_charts():
    random = Random(3)
    for _, grid, solution in published_charts()[::60]:
        entries = part_filled(solution, [None] * len(solution), 0.05, random)
        read_solve(grid, solution, entries, random)


@pytest.mark.parametrize("kind", READERS)
def test_the_reader_objects_to_a_changed_number_in_a_link(kind):
    grid, solution = next(sample for sample in samples(kind) if sample[0].grade() == "hard")
    entries, changes, objections = [None] * len(solution), 0, 0
    for hint in describe_solve(grid)[:12]:
        for at, stage in enumerate(hint["stages"]):
            for number in set(re.findall(r"(?<=[ +])\d+(?=[ .,+])", stage["text"])):
                pattern, other = rf"(?<=[ +])(?<!row )(?<!column ){number}\b", str(int(number) + 1)
                stages = list(hint["stages"])
                stages[at] = stage | {
                    k: re.sub(pattern, other, stage[k]) for k in ("text", "spoken")
                }
                changed = {"stages": stages, "explanation": " ".join(s["spoken"] for s in stages)}
                changes += 1
                try:
                    read(grid, solution, entries, hint | changed)
                except AssertionError:
                    objections += 1
        entries[hint["cell"]] = hint["value"]
    # A few changes give another true sentence.
    assert objections > 0.9 * changes > 20


def test_a_hint_goes_from_where_to_look_to_the_number():
    hint = describe_solve(TINY)[0]
    assert [(stage["kind"], stage["text"]) for stage in hint["stages"]] == [
        ("look", "Look at cell A, where the blue run ● crosses the orange run ▲."),
        (
            "idea",
            "The idea is “Crossing sets”. Some sums can be made from just one set of digits. "
            "Where two such runs cross, the cell takes a digit that both sets have.",
        ),
        ("link", "The blue run ● makes 3 in 2 cells. With no repeat, that can only be 1+2."),
        (
            "link",
            "The orange run ▲ makes 4 in 2 cells. With no repeat, that can only be 1+3. "
            "That rules out 2 for cell A.",
        ),
        ("answer", "So cell A is 1."),
    ]
    assert hint["stages"][3]["candidates"] == [
        {"cell": 0, "left": (1,), "struck": (2,)},
        {"cell": 2, "left": (1, 3), "struck": ()},
    ]


def test_only_a_long_hint_marks_key_stages_and_a_regions_equation_is_one():
    hints = [hint for grid, _ in samples("kakuro")[10:16] for hint in describe_solve(grid)]
    long = [hint for hint in hints if len(hint["stages"]) > 16]
    assert "region_sum" in {hint["idea"] for hint in long}
    for hint in long:
        keys = [stage["text"] for stage in hint["stages"] if stage.get("is_key")]
        assert 0 < len(keys) < len(hint["stages"]) / 2
        assert any("cancels out" in text for text in keys) == (hint["idea"] == "region_sum")
    short = [stage for hint in hints if len(hint["stages"]) <= 10 for stage in hint["stages"]]
    assert not any("is_key" in stage for stage in short)


def test_the_explanation_needs_no_board():
    hint = describe_solve(chart(". . . . / . . 1 . / . . . 2 / 3 . . 1"))[0]
    assert hint["explanation"].endswith(
        "The left edge must have the number 3 somewhere. The 3 is too large for row 2, row 3 and "
        "row 4: the sums 1, 2 and 1 would each need a header below 0. "
        "No other place on the left edge can take it, so row 1 is 3."
    )


def test_a_wrong_entry_is_one_stage_that_keeps_the_right_number_back():
    hint = describe_step(TINY, find_hint(TINY, (1, 2, 3, 4), [None, 5, None, None]))
    text = "The chart cannot be finished with 5 here. Erase it and look again."
    assert hint["stages"] == [{"kind": "answer", "text": text, "spoken": text}]
    assert (hint["cell"], hint["value"], hint["explanation"]) == (1, None, text)


def test_japanese_stages_are_short_too_and_have_no_space_between_sentences():
    with override("ja"):
        hints = describe_solve(NEEDS_A_TRIAL)
    texts = [stage["text"] for hint in hints for stage in hint["stages"]]
    assert max(len(text) for text in texts if text.count("。") > 1) <= 110
    assert not any("。 " in text for text in texts)
