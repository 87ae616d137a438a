"""The minifiers do not parse, so these prove that they change the meaning of no file."""

import pytest
from django.conf import settings
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, Text

from summandum_site.static_files import PLAYERS_FOLDERS
from tests.browser.play.chart_page import ChartPage
from tests.collected import serving_collected
from tests.factories import make_chart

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


def sources(suffix):
    """By the names under which they are served."""
    found = {
        path.relative_to(folder).as_posix(): path
        for folder in PLAYERS_FOLDERS
        for path in folder.rglob(f"*{suffix}")
    }
    assert f"shell/site{suffix}" in found
    return found


def tokens(path):
    found = JavascriptLexer().get_tokens(path.read_text("utf-8"))
    return [text for kind, text in found if kind not in Comment and kind not in Text]


def test_scripts_lose_only_comments_and_spacing(collected):
    """A template literal inside another loses its spaces. Give it a name of its own."""
    for name, source in sources(".js").items():
        assert tokens(collected / name) == tokens(source), name
        assert (collected / name).stat().st_size < source.stat().st_size


def test_stylesheets_keep_their_rules(collected, page):
    """A nested `a:b :is(c)` loses its space. Write `a:b *:is(c)`."""
    for name, path in sources(".css").items():
        served, source = (each.read_text("utf-8") for each in (collected / name, path))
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
    modules = [settings.STATIC_URL + name for name in sources(".js") if "worker" not in name]
    page.evaluate(IMPORT_ALL, modules)
