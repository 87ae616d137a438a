"""An independent count of solutions, for any game, from its rules alone."""

from ortools.sat.python import cp_model


class _Counter(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self):
        self.count += 1
        if self.count == 2:
            self.stop_search()


def count_solutions(rules):
    """0, 1, or 2 for two or more."""
    model = cp_model.CpModel()
    cells = [model.new_int_var(rules.low, rules.high, f"c{i}") for i in range(rules.cell_count)]
    for group in rules.groups:
        members = [cells[cell] for cell in group.cells]
        if group.distinct:
            model.add_all_different(members)
        if group.total is not None:
            model.add(sum(members) == group.total)
    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 0
    counter = _Counter()
    status = solver.solve(model, counter)
    assert counter.count >= 2 or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return min(counter.count, 2)
