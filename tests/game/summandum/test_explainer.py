from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.grid import Grade
from game.summandum.ideas import IDEAS, Idea
from tests.game.summandum.charts import any_chart, from_published, thinned
from tests.published import needs_published, published

GRADE_OF = {idea: grade for idea, grade, _ in IDEAS} | {Idea.SUBTRACTION: Grade.EASY}


def follow_hints(grid, entries):
    """Each hint is asked for afresh, as a player would."""
    (solution,) = grid.search().solutions
    entries, steps = list(entries), []
    while None in entries:
        step = next(grid.explain(entries))
        assert entries[step.cell] is None
        assert step.value == solution[step.cell]
        assert step.groups
        assert max(step.groups) < len(grid.rules.groups)
        entries[step.cell] = step.value
        steps.append(step)
    return steps


def test_hints_finish_any_chart_and_the_hardest_of_them_is_its_grade():
    random = Random(0)
    ideas = set()
    for size in [4, 5, 6, 7, 8] * 25 + [12, 16, 20] * 3:
        grid = thinned(size, random)
        used = {step.idea for step in follow_hints(grid, [None] * 2 * size)}
        hardest = None if "trial" in used else max(map(GRADE_OF.get, used), key=list(Grade).index)
        assert grid.grade() == hardest
        ideas |= used
    assert ideas == set(Idea)


def test_no_hint_is_wrong_from_a_part_filled_board():
    random = Random(1)
    for size in [4, 6, 9, 14] * 10:
        grid = thinned(size, random)
        for share in (0.05, 0.15, 0.5):
            entries = [v if random.random() < share else None for v in grid.search().solutions[0]]
            assert follow_hints(grid, entries) == list(grid.explain(entries))


@needs_published
def test_hints_finish_the_published_charts_without_a_trial():
    for grid in map(from_published, published("summandum")):
        assert "trial" not in {step.idea for step in follow_hints(grid, [None] * 2 * grid.size)}


@given(any_chart(), st.data())
def test_only_a_chart_with_one_solution_is_finished_or_graded(grid, data):
    cells = 2 * grid.size
    if grid.search().count != 1:
        assert grid.grade() is None
    if grid.search().count == 2:
        assert len(list(grid.explain([None] * cells))) < cells
    entry = st.none() | st.none() | st.integers(0, grid.size - 1)
    entries = data.draw(st.lists(entry, min_size=cells, max_size=cells))
    assert all(entries[step.cell] is None for step in grid.explain(entries))
