"""The minifiers do not parse, so these prove that they change the meaning of no file."""

from pathlib import Path

import pytest
from django.conf import settings
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, Text

from tests.browser.play.chart_page import ChartPage
from tests.collected import serving_collected
from tests.factories import make_chart

SOURCES = Path(__file__).parents[3] / "frontend" / "static"
# A value with var() in it is kept as it was written, so only the spaces that part words count.
RULES = r"""(text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    const tidy = (css) => css?.replace(/\s+/g, " ").replace(/ ?([,/]) ?|(\() | (\))/g, "$1$2$3");
    const list = (rule) => [
        rule.selectorText ?? rule.conditionText ?? rule.keyText ?? rule.name,
        tidy(rule.style?.cssText),
        ...[...(rule.cssRules ?? [])].flatMap(list),
    ];
    return [...sheet.cssRules].flatMap(list);
}"""
IMPORT_ALL = "(addresses) => Promise.all(addresses.map((each) => import(each))).then(() => {})"


@pytest.fixture(scope="module")
def collected(tmp_path_factory):
    with serving_collected(tmp_path_factory.mktemp("static")) as folder:
        yield folder


def names(suffix):
    return [path.relative_to(SOURCES).as_posix() for path in SOURCES.rglob(f"*{suffix}")]


def tokens(path):
    found = JavascriptLexer().get_tokens(path.read_text("utf-8"))
    return [text for kind, text in found if kind not in Comment and kind not in Text]


def test_scripts_lose_only_comments_and_spacing(collected):
    """A template literal inside another loses its spaces. Give it a name of its own."""
    for name in names(".js"):
        assert tokens(collected / name) == tokens(SOURCES / name), name
        assert (collected / name).stat().st_size < (SOURCES / name).stat().st_size


def test_stylesheets_keep_their_rules(collected, page):
    """A nested `a:b :is(c)` loses its space. Write `a:b *:is(c)`."""
    for name in names(".css"):
        served, source = ((folder / name).read_text("utf-8") for folder in (collected, SOURCES))
        assert len(served) < len(source)
        assert page.evaluate(RULES, served) == page.evaluate(RULES, source), name


def test_the_served_modules_load_and_play(collected, page):
    play = ChartPage(page, make_chart("kakuro")).open()
    script = "shell/site.js"
    assert (
        page.request.get(settings.STATIC_URL + script).body() == (collected / script).read_bytes()
    )
    play.solve()
    play.expect_accepted()
    modules = [settings.STATIC_URL + name for name in names(".js") if "worker" not in name]
    page.evaluate(IMPORT_ALL, modules)
