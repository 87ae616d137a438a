"""axe-core, run on a page as it stands."""

from functools import cache
from pathlib import Path

RUN = """async (runOnly) => {
    const { violations } = await axe.run({
        ...(runOnly && { runOnly }),
        resultTypes: ["violations"],
        preload: false,
        rules: { "target-size": { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
# A theme changes nothing that any other rule reads.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
# Colours are only worth measuring once they have stopped changing.
SETTLE = """() => document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish())"""


@cache
def _source():
    return (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text()


def violations(page, rules=None):
    # Evaluated, since the content security policy would refuse a script element.
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source())
    page.evaluate(SETTLE)
    return page.evaluate(RUN, rules)


def assert_accessible(page):
    """WCAG 2.2 AA and axe's best practices, in the light theme and in the dark."""
    found = []
    for scheme, rules in (("dark", COLOUR_RULES), ("light", None)):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {violation}" for violation in violations(page, rules)]
    assert found == [], f"{page.url}\n" + "\n".join(found)
