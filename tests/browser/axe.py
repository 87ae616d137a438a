"""axe-core, run on a page as it stands."""

from functools import cache
from pathlib import Path

RUN = """async () => {
    const { violations } = await axe.run({
        resultTypes: ["violations"],
        preload: false,
        rules: { "target-size": { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
# Colours are only worth measuring once they have stopped changing.
SETTLE = """() => document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish())"""


@cache
def _source():
    return (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text()


def violations(page):
    # Evaluated, since the content security policy would refuse a script element.
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    page.evaluate(SETTLE)
    return page.evaluate(RUN)


def assert_accessible(page):
    """WCAG 2.2 AA and axe's best practices, in the light theme and in the dark."""
    found = []
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {violation}" for violation in violations(page)]
    assert found == [], f"{page.url}\n" + "\n".join(found)
