import json
import posixpath
import re
from io import StringIO

import pytest
from babel.messages import Catalog
from django.conf import settings
from django.core.management import CommandError, call_command

from frontend.languages.catalogues import find_faults, read_catalogue
from frontend.languages.compiling import compile_catalogue, scripts_messages
from frontend.languages.extracting import messages_in
from frontend.shell.templatetags.modules import with_imports
from tests.pseudo_language import pseudo_catalogue, sentences

CELLS = ("One cell", "%(count)s cells")


def faults(english, translation, language="de", **more):
    source, catalogue = Catalog(), Catalog(language)
    source.add(english)
    catalogue.add(english, translation, **more)
    return [fault for fault, _ in find_faults(catalogue, source)]


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Hello", "", "Not translated"),
        (CELLS, ("Ein Feld", ""), "Not translated"),
        (CELLS, ("Ein Feld", "Felder"), "Wrong placeholder"),
        ("Hello %(name)s", "Hallo %(nome)s", "Wrong placeholder"),
        ("Hello %(name)s", "Hallo", "Wrong placeholder"),
        ("Hello %(name)s", "Hallo %(name)s, 5 %", "Wrong placeholder"),
        ("<b>Hello</b>", "<b>Hallo<b>", "Wrong tag"),
        ("“Hello”", '"Hallo"', "Wrong tag"),
    ],
)
def test_a_fault_in_a_translation_is_named(english, translation, fault):
    (found,) = faults(english, translation)
    assert found.startswith(fault)


def test_a_plural_needs_its_number_in_a_language_with_one_form():
    assert faults(CELLS, ("%(count)s Feld", "%(count)s Felder")) == []
    assert faults(CELLS, ("%(count)sマス",), "ja") == []
    assert faults(CELLS, ("マス",), "ja") == ["Wrong placeholder"]
    assert list(find_faults(pseudo_catalogue(), sentences())) == []


def test_the_check_fails_until_a_changed_sentence_is_translated_again(settings, tmp_path):
    settings.CATALOGUES, settings.SOURCE_FOLDERS = tmp_path, [tmp_path / "site"]
    page = tmp_path / "site/templates/page.html"
    page.parent.mkdir(parents=True)
    file = tmp_path / "de.po"

    def run(*arguments, fails_with=None):
        output = StringIO()
        if not fails_with:
            return call_command("translations", "de", *arguments, stdout=output)
        with pytest.raises(CommandError):
            call_command("translations", "de", *arguments, stdout=output)
        assert fails_with in output.getvalue()
        return None

    page.write_text('{% translate "Good morning" %}')
    run()
    run("--check", fails_with="Not translated: Good morning")
    file.write_text(file.read_text().replace('morning"\nmsgstr ""', 'morning"\nmsgstr "Morgen"'))
    run("--check")
    page.write_text('{% translate "Good morning!" %}')
    run("--check", fails_with="No longer used: Good morning")
    run()
    run("--check", fails_with="Outdated: Good morning!")
    assert read_catalogue("de")["Good morning!"].string == "Morgen"


@pytest.mark.parametrize(
    ("language", "forms", "named"),
    [("ja", ["J"], {"other": "J"}), ("es", ["S", "millions", "P"], {"one": "S", "other": "P"})],
)
def test_a_scripts_plural_has_its_forms_by_name(tmp_path, language, forms, named):
    catalogue = Catalog(language)
    catalogue.add(("Imported %(count)s chart.", "Imported %(count)s charts."), forms)
    compile_catalogue(language, catalogue, tmp_path)
    texts = json.loads((tmp_path / f"static/texts/{language}/rest.json").read_text())
    assert list(texts.values()) == [named]


def scripts():
    for folder in settings.STATICFILES_DIRS:
        for file in folder.rglob("*.js"):
            yield file.relative_to(folder).with_suffix("").as_posix(), file


def test_every_call_in_a_script_is_found():
    call = re.compile(r"(?<!function )\b[np]?gettext\(")
    for name, file in scripts():
        assert len(call.findall(file.read_text())) == len(list(messages_in(file))), name


def test_a_module_that_comes_later_brings_its_sentences():
    later = {message.id for message in scripts_messages()["rest"]}
    files, bare = (
        dict(scripts()),
        re.compile(r'(?<!withTexts\()import\("(\.[^"]+)\.js"\)(?!\.\w+[ }>|,])'),
    )
    lacking = [
        f"{name} must wrap its import of {target} in withTexts()"
        for name, file in files.items()
        for target in bare.findall(re.sub(r"\(\s+", "(", file.read_text()))
        for module in with_imports((posixpath.normpath(f"{name}/../{target}"),))
        if any(message.id in later for message in messages_in(files[module]))
    ]
    assert sorted(set(lacking)) == []
