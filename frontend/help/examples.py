"""Watch how to play: a captioned solve for each game, on a chart that is on no shelf."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.grid import Grid
from game.kinds import load_grid

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

READING_MS_A_CHARACTER = 50
PAUSE_MS = 900


@dataclass(frozen=True)
class Scene:
    """A caption, the groups that it speaks of, and the numbers entered once it has been read."""

    caption: "StrOrPromise"
    groups: tuple[int, ...] = ()
    entries: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Example:
    kind: str
    text: str
    scenes: tuple[Scene, ...]

    @property
    def grid(self) -> Grid:
        return load_grid(self.kind, self.text)

    def show(self) -> dict[str, Any]:
        """The chart, with the scenes laid out in time."""
        cues, moves, now = [], [], 0
        for scene in self.scenes:
            cells = [cell for cell, _ in scene.entries]
            caption = str(scene.caption)
            cues.append({"at": now, "caption": caption, "cells": cells, "groups": scene.groups})
            now += READING_MS_A_CHARACTER * len(caption)
            for cell, number in scene.entries:
                moves.append([now, cell, number])
                now += PAUSE_MS
        chart = {"kind": self.kind, "rules": self.grid.rules.as_json(), "layout": self.grid.layout}
        return {"chart": chart, "tracks": [{"moves": moves, "endMs": now}], "cues": cues}
