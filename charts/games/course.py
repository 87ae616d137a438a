"""What a game teaches: a guided first chart, then a lesson for each idea."""

from collections.abc import Mapping
from typing import NamedTuple

from django_stubs_ext import StrOrPromise

from charts.game_parts import part_of
from game.grid import Grade
from game.sizes import Size


class Prompt(NamedTuple):
    """Words on the first chart. They point at `groups`, and may ask for `cell`, lettered A."""

    text: StrOrPromise
    groups: tuple[int, ...] = ()
    cell: int | None = None


class Lesson(NamedTuple):
    # Of the charts in which the idea comes up.
    grade: Grade
    # Read before the worked example.
    pages: tuple[StrOrPromise, ...]


class Course(NamedTuple):
    first_chart: str
    prompts: tuple[Prompt, ...]
    # By `Step.idea`, in the order of teaching.
    lessons: Mapping[str, Lesson]
    # One that the site offers nowhere else, so that no ranked chart is made like a drill's.
    drill_size: Size


def course_of(kind: str) -> Course:
    course: Course = part_of(kind, "course").COURSE
    return course
