from charts.drawing import Label, Place, Role, Shape, Square, ruled
from game.grid import Grid
from game.summandum.grid import NO_CLUE


def lay_out(grid: Grid) -> tuple[list[Place], list[Shape]]:
    end = len(grid.tokens) + 1
    shapes: list[Shape] = [*ruled(1, 0, end, 1), *ruled(0, 1, 1, end), *ruled(1, 1, end, end)]
    for y, row in enumerate(grid.tokens, 1):
        for x, token in enumerate(row, 1):
            shapes.append(Square(Role.CROSSING, x, y))
            if token != NO_CLUE:
                shapes.append(Label(Role.CLUE, x + 0.5, y + 0.5, 0.54, token))
    return [*((0, x) for x in range(1, end)), *((y, 0) for y in range(1, end))], shapes
