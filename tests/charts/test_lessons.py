"""Every game's course: its first chart, its lessons and its drills."""

import pytest

from charts.games import DISCIPLINES, GAMES
from charts.games.course import course_of
from charts.hints.stages import MOST_WORDS, describe_step, wording_of
from charts.lessons import describe_first_chart, lesson_exercises
from charts.pool import drills
from game.kinds import KINDS, load_grid

IDEAS = [(kind, idea) for kind in KINDS for idea in course_of(kind).lessons]


def assert_teaches(exercise, solution, idea):
    assert exercise.grid.search().solutions == (tuple(solution),)
    assert all(
        entry in (None, right) for entry, right in zip(exercise.entries, solution, strict=True)
    )
    assert exercise.step.idea == idea
    # The coach asks for the answer's letter, on the picture of the last link.
    *_, link, answer = describe_step(exercise.grid, exercise.step)["stages"]
    assert (link["kind"], answer["cells"][0]["cell"]) == ("link", exercise.step.cell)


@pytest.mark.parametrize("kind", KINDS)
def test_each_idea_that_a_made_chart_can_need_has_a_short_lesson_in_order(kind):
    course = course_of(kind)
    assert [*course.lessons, "trial"] == list(wording_of(kind).ideas)
    pages = [page for lesson in course.lessons.values() for page in lesson.pages]
    for text in (*pages, *(prompt.text for prompt in course.prompts)):
        assert len(text.split()) <= MOST_WORDS, text


@pytest.mark.parametrize("kind", KINDS)
def test_the_first_chart_asks_for_every_cell_once(kind):
    course = course_of(kind)
    grid = load_grid(kind, course.first_chart.strip())
    assert grid.search().solutions == (tuple(describe_first_chart(kind)["solution"]),)
    asked = [prompt for prompt in course.prompts if prompt.cell is not None]
    assert sorted(prompt.cell for prompt in asked) == list(range(grid.rules.cell_count))
    for _, groups, cell in asked:
        assert all(cell in grid.rules.groups[group].cells for group in groups)


@pytest.mark.parametrize(("kind", "idea"), IDEAS)
def test_a_lessons_exercises_need_its_idea(kind, idea):
    exercises = lesson_exercises(kind, idea)
    assert len({exercise.grid for exercise, _ in exercises}) == 3
    for exercise, solution in exercises:
        assert_teaches(exercise, solution, idea)


def test_the_stock_fills_with_drills_that_need_their_idea(db, settings, monkeypatch):
    settings.POOL_SIZE = 2
    monkeypatch.setattr(drills, "BATCH", 1)
    made = list(drills.fill())
    assert sorted((drill.kind, drill.idea) for drill in made) == sorted(IDEAS * 2)
    for drill in made:
        assert_teaches(drill.exercise, drill.solution, drill.idea)


@pytest.mark.parametrize("kind", KINDS)
def test_no_ranked_chart_is_made_in_the_size_of_drills(kind):
    game = GAMES[kind]
    sprinted = [each.size for each in DISCIPLINES.values() if each.grid is game.grid]
    assert course_of(kind).drill_size not in {*game.sizes, *game.daily_sizes, *sprinted}
