"""The first chart, lessons and drills as the browser takes them, in the active language."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from charts.game_parts import part_of
from charts.games.course import Prompt, course_of
from charts.hints.stages import Stage, describe_step
from charts.wording.marks import COLOURS, LETTERS
from game.exercises import Exercise
from game.kinds import load_grid
from game.rules import Entries

EMPTY = "."


def describe_exercise(exercise: Exercise, solution: Entries) -> dict[str, Any]:
    return _describe_board(exercise, solution) | {
        "hint": describe_step(exercise.grid, exercise.step)
    }


def describe_first_chart(kind: str) -> dict[str, Any]:
    course = course_of(kind)
    grid = load_grid(kind, course.first_chart.strip())
    empty = Exercise(grid, [None] * grid.rules.cell_count)
    return _describe_board(empty, empty.solve()) | {"prompts": [*map(_stage, course.prompts)]}


def describe_lesson(kind: str, idea: str) -> dict[str, Any]:
    """Its first exercise is the worked example."""
    return {
        "pages": [*map(str, course_of(kind).lessons[idea].pages)],
        "exercises": [describe_exercise(*solved) for solved in lesson_exercises(kind, idea)],
    }


@cache
def lesson_exercises(kind: str, idea: str) -> list[tuple[Exercise, Entries]]:
    """Each with its solution."""
    shipped = json.loads((files(part_of(kind)) / "shipped" / "lessons.json").read_bytes())
    exercises = [
        Exercise(
            load_grid(kind, "\n".join(each["clues"])),
            [None if entry == EMPTY else int(entry) for entry in each["entries"].split()],
        )
        for each in shipped[idea]
    ]
    return [(exercise, exercise.solve()) for exercise in exercises]


def _describe_board(exercise: Exercise, solution: Entries) -> dict[str, Any]:
    grid = exercise.grid
    chart = {"kind": grid.kind, "rules": grid.rules.as_json(), "layout": grid.layout}
    return chart | {"entries": exercise.entries, "solution": solution}


def _stage(prompt: Prompt) -> Stage:
    coloured = zip(prompt.groups, COLOURS, strict=False)
    return {
        "kind": "idea" if prompt.cell is None else "look",
        "text": str(prompt.text),
        "spoken": str(prompt.text),
        "groups": [{"group": group, "colour": c.code, "mark": c.mark} for group, c in coloured],
        "cells": [] if prompt.cell is None else [{"cell": prompt.cell, "mark": LETTERS[0]}],
    }
