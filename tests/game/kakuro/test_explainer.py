import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.grid import Grade
from game.kakuro.chains import Pencil
from game.kakuro.digits import DIGITS, SETS, fit_run
from game.kakuro.grid import KakuroGrid
from game.kakuro.position import Position
from game.rules import Group
from game.steps import FurtherTrials, Note, Subtraction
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
def test_hints_alone_finish_every_published_chart_with_no_trial():
    for name, grid, solution in published_charts():
        entries, steps = follow(grid, empty(grid))
        assert entries == solution, name
        ideas = {step.idea for _, step in steps}
        assert "trial" not in ideas, name
        assert ("region_sum" in ideas) == (grid.grade() == Grade.EXPERT), name


@needs_published
def test_no_hint_is_wrong_from_a_part_filled_published_chart():
    rng = random.Random(1)
    for name, grid, solution in published_charts():
        assert follow(grid, part_filled(solution, rng))[0] == solution, name


@pytest.mark.parametrize("grade", Grade)
def test_a_grade_uses_its_own_ideas_and_none_above(grade):
    levels, level = [EASY_IDEAS, MEDIUM_IDEAS, {"chain"}, {"region_sum"}], list(Grade).index(grade)
    for seed in range(10):
        grid = KakuroGrid.generate(9, grade, seed)
        ideas = {step.idea for step in grid.explain(empty(grid))}
        assert ideas & levels[level]
        assert ideas <= set().union(*levels[: level + 1])


def test_a_hint_depends_on_the_entries_alone():
    grid = KakuroGrid.generate(11, Grade.EXPERT, 3)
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
                known[cell] = supported(grid.rules.groups[link.source], cell, stated)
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


def test_a_step_is_its_idea_and_its_facts():
    first, second, *_ = TINY.explain(empty(TINY))
    assert (first.cell, first.value, first.idea, first.groups) == (0, 1, "crossing_sets", (0, 2))
    assert [fact.sets for fact in first.facts] == [((1, 2),), ((1, 3),)]
    assert Note(0, left=(1,), struck=(2,)) in first.facts[1].notes
    assert second.facts == (Subtraction(1, 3, (1,), groups=(0,)),)


@pytest.mark.parametrize("grid", [NEEDS_A_TRIAL, NEEDS_TRIALS_WITHIN_TRIALS])
def test_hints_finish_a_chart_that_needs_trials(grid):
    entries, steps = follow(grid, empty(grid))
    assert grid.grade() is None
    assert (entries,) == grid.search().solutions
    goes_deeper = any(isinstance(f, FurtherTrials) for _, step in steps for f in step.facts)
    assert goes_deeper == (grid is NEEDS_TRIALS_WITHIN_TRIALS)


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
