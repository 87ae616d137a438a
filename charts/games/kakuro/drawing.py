from charts.drawing import Label, Line, Place, Role, Shape, Square, ruled
from game.grid import Grid
from game.kakuro.tokens import BLOCK, WHITE


def lay_out(grid: Grid) -> tuple[list[Place], list[Shape]]:
    places: list[Place] = []
    shapes: list[Shape] = [*ruled(0, 0, len(grid.tokens[0]), len(grid.tokens))]
    for y, row in enumerate(grid.tokens):
        for x, token in enumerate(row):
            if token == WHITE:
                places.append((y, x))
                continue
            shapes.append(Square(Role.BLOCK, x, y))
            down, _, across = token.partition(BLOCK)
            if down or across:
                shapes.append(Line(Role.DIAGONAL, x, y, x + 1, y + 1))
            if down:
                shapes.append(Label(Role.BLOCK_CLUE, x + 0.3, y + 0.74, 0.36, down))
            if across:
                shapes.append(Label(Role.BLOCK_CLUE, x + 0.7, y + 0.27, 0.36, across))
    return places, shapes
