from game.grid import Grid


def effort_of(grid: Grid) -> int:
    """How much reasoning a chart takes: a point for each step, each fact and each group read.

    A subtraction comes to 3, and a chain of suppositions to about 17.
    """
    steps = grid.explain([None] * grid.rules.cell_count)
    return sum(1 + len(step.facts) + len(step.groups) for step in steps)
