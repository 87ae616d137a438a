import random
import re
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.grid import EASY_TO_HARD, Grade
from game.kakuro.chains import Pencil
from game.kakuro.digits import DIGITS, SETS, fit_run
from game.kakuro.grid import KakuroGrid
from game.kakuro.position import Position
from game.rules import Group
from tests.game.kakuro.reference import plain_notes, supported
from tests.game.kakuro.samples import (
    NEEDS_A_TRIAL,
    NEEDS_TRIALS_WITHIN_TRIALS,
    TINY,
    empty,
    published_charts,
)
from tests.published import needs_published

EASY_IDEAS = {"last_cell", "crossing_sets", "excluded_digits"}
MEDIUM_IDEAS = {"only_place", "crossed_off_sets"}


def follow(grid, entries):
    entries, steps = list(entries), []
    for step in grid.explain(entries):
        assert entries[step.cell] is None
        steps.append((list(entries), step))
        entries[step.cell] = step.value
    return tuple(entries), steps


def part_filled(solution, rng):
    share = rng.random()
    return [digit if rng.random() < share else None for digit in solution]


@needs_published
def test_hints_alone_finish_every_published_chart_and_seldom_need_a_trial():
    with_trials = 0
    for name, grid, solution in published_charts():
        entries, steps = follow(grid, empty(grid))
        assert entries == solution, name
        needs_trial = any(step.idea == "trial" for _, step in steps)
        assert needs_trial == (grid.grade() is None), name
        with_trials += needs_trial
    assert with_trials <= 0.05 * len(published_charts())


@needs_published
def test_no_hint_is_wrong_from_a_part_filled_published_chart():
    rng = random.Random(1)
    for name, grid, solution in published_charts():
        assert follow(grid, part_filled(solution, rng))[0] == solution, name


@pytest.mark.parametrize("grade", EASY_TO_HARD)
def test_a_grade_uses_its_own_ideas_and_none_above(grade):
    own = {"easy": EASY_IDEAS, "medium": MEDIUM_IDEAS, "hard": {"chain"}}[grade]
    for seed in range(10):
        grid = KakuroGrid.generate(9, grade, seed)
        ideas = {step.idea for step in grid.explain(empty(grid))}
        assert ideas & own
        assert ideas <= own | EASY_IDEAS | (MEDIUM_IDEAS if grade == "hard" else set())


def test_a_hint_depends_on_the_entries_alone():
    grid = KakuroGrid.generate(11, Grade.HARD, 3)
    for entries, step in follow(grid, empty(grid))[1]:
        assert next(grid.explain(entries)) == step


@pytest.mark.parametrize("seed", range(8))
def test_the_runs_that_a_hint_highlights_are_enough_to_force_its_digit(seed):
    grid = KakuroGrid.generate(8, Grade.HARD, seed)
    for entries, step in follow(grid, empty(grid))[1]:
        groups = [grid.rules.groups[index] for index in step.groups]
        notes = [frozenset([entry] if entry else range(1, 10)) for entry in entries]
        before = None
        while notes != before:
            before = list(notes)
            for group in groups:
                for cell in group.cells:
                    notes[cell] = supported(group, cell, notes)
        assert notes[step.cell] == {step.value}, step
        named = {int(clue) for clue in re.findall(r"he (\d+) (?:across|down)", step.explanation)}
        assert named <= {group.total for group in groups}


@pytest.mark.parametrize("seed", range(8))
def test_each_link_of_a_chain_follows_from_what_was_said_before_it(seed):
    grid = KakuroGrid.generate(9, Grade.HARD, seed)
    for entries, step in follow(grid, empty(grid))[1]:
        if step.idea != "chain":
            continue
        pencil = Pencil(Position(grid.pattern, grid.clues, entries))
        while step.cell not in pencil.advance():
            assert pencil.pending
        known = plain_notes(grid.rules, entries)
        for link in pencil.chain_to_cell(step.cell):
            stated = [frozenset([entry] if entry else range(1, 10)) for entry in entries]
            for cell, premise in link.premises.items():
                stated[cell] -= set(DIGITS[premise.lacking])
                assert known[cell] <= stated[cell]
            for cell, left in link.results.items():
                known[cell] = supported(grid.rules.groups[link.run], cell, stated)
                assert known[cell] == set(DIGITS[left])
        assert known[step.cell] == {step.value}


@given(st.lists(st.integers(1, 511), min_size=1, max_size=6), st.data())
def test_fitting_a_run_keeps_just_the_notes_of_some_filling(masks, data):
    clue = data.draw(st.sampled_from([c for n, c in SETS if n == len(masks) and c]))
    run = Group(tuple(range(len(masks))), clue, distinct=True)
    notes = [frozenset(DIGITS[mask]) for mask in masks]
    assert [set(DIGITS[mask]) for mask in fit_run(clue, tuple(masks))] == [
        supported(run, cell, notes) for cell in run.cells
    ]


def test_the_first_steps_of_a_small_chart_read_as_a_beginner_needs():
    first, second = islice(TINY.explain(empty(TINY)), 2)
    assert (first.cell, first.value, first.idea, first.groups) == (0, 1, "crossing_sets", (0, 2))
    assert first.explanation == (
        "The 3 across has two cells, so it can only be 1+2. "
        "The 4 down has two cells, so it can only be 1+3. "
        "This cell is in both runs, and the only digit that they share is 1."
    )
    assert second.explanation == (
        "This is the last empty cell of the 3 across, which already has 1. That leaves 3 − 1 = 2."
    )


@pytest.mark.parametrize(
    ("clues", "reason", "digit"),
    [
        (
            (4, 13, 12, 5),
            "The 12 down has two cells. "
            "Its other empty cell is at most 9, so this one is at least 3.",
            3,
        ),
        (
            (4, 14, 12, 6),
            "The 6 down has two cells. "
            "With 3 here, the rest would have to make 3, which takes a repeated digit.",
            1,
        ),
    ],
)
def test_a_hint_says_why_a_clue_excludes_a_digit(clues, reason, digit):
    grid = KakuroGrid(TINY.pattern, clues)
    assert next(grid.explain(empty(grid))).explanation == (
        f"The 4 across has two cells, so it can only be 1+3. {reason} "
        f"That leaves only {digit} for this cell."
    )


def test_runs_that_sound_alike_are_told_apart_by_the_place_of_their_clues():
    text = " ".join(step.explanation for step in NEEDS_A_TRIAL.explain(empty(NEEDS_A_TRIAL)))
    assert "the 8 across (row 2, column 1)" in text
    assert "the 8 across (row 2, column 4)" in text


def test_a_trial_names_its_assumption_and_the_run_that_it_breaks():
    entries, steps = follow(NEEDS_A_TRIAL, empty(NEEDS_A_TRIAL))
    trial = next(step for _, step in steps if step.idea == "trial")
    assert NEEDS_A_TRIAL.grade() is None
    assert (entries,) == NEEDS_A_TRIAL.search().solutions
    assert "Suppose that this cell is 3." in trial.explanation
    assert trial.explanation.endswith("so the 11 down breaks. So this cell is 4.")


def test_hints_finish_a_chart_that_needs_trials_within_trials():
    grid = NEEDS_TRIALS_WITHIN_TRIALS
    entries, steps = follow(grid, empty(grid))
    assert (entries,) == grid.search().solutions
    assert any(re.search(r"further trials.* most often the \d+", s.explanation) for _, s in steps)


@pytest.mark.parametrize("clues", [(5, 5, 5, 5), (3, 17, 3, 17)], ids=["many", "none"])
def test_a_chart_without_one_solution_gets_no_hint_and_no_grade(clues):
    grid = KakuroGrid(TINY.pattern, clues)
    assert list(grid.explain(empty(grid))) == []
    assert grid.grade() is None


def test_notes_are_what_each_cells_own_runs_allow():
    rng = random.Random(1)
    for seed in range(5):
        grid = KakuroGrid.generate(7, None, seed)
        entries = part_filled(grid.search().solutions[0], rng)
        notes = plain_notes(grid.rules, entries)
        assert grid.candidates(entries) == [
            () if entry else tuple(sorted(notes[cell])) for cell, entry in enumerate(entries)
        ]


def test_a_run_that_the_entries_have_broken_allows_no_notes():
    entries = empty(NEEDS_A_TRIAL)
    entries[4] = entries[5] = 2
    assert NEEDS_A_TRIAL.candidates(entries)[6:9] == [(), (), ()]
