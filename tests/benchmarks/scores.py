from statistics import quantiles


def p95(figures):
    return quantiles(figures, n=20)[-1]


class Scores:
    """Prints each figure beside its target, and remembers a miss."""

    missed = False

    def at_most(self, work, figure, target, unit):
        self._note(work, figure, target, unit, figure <= target)

    def at_least(self, work, figure, target, unit):
        self._note(work, figure, target, unit, figure >= target)

    def _note(self, work, figure, target, unit, is_met):
        self.missed |= not is_met
        verdict = "met" if is_met else "MISSED"
        print(f"{work:<76}{figure:8.2f} {unit:<3} target {target:<6.4g} {verdict}", flush=True)
