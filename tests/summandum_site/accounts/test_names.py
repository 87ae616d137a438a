import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from summandum_site.accounts.names import clean_name, name_key


@pytest.mark.parametrize(
    "name",
    [
        "Al",
        "x" * 24,
        "Zoë O’Neil",
        "李明",
        "Дарья",
        "محمد",
        "نامه\u200cای",  # noqa: RUF001
        "हिन्दी",
        "🦉🦉",
        "<b>&",
    ],
)
def test_a_name_may_be_in_any_script(name):
    assert clean_name(f"  {name} ") == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "length"),
        ("A", "length"),
        ("e\u0301", "length"),
        ("x" * 25, "length"),
        ("\u200b\u200b\u200b", "invisible"),
        ("Al\u200dice", "invisible"),
        ("\u3164\u3164", "invisible"),
        ("\u2800\u2800", "invisible"),
        ("\u202eecilA", "invisible"),
        ("Al\nice", "invisible"),
        ("Al\x00", "invisible"),
        ("\u0301\u0301ab", "invisible"),
        ("ax" + "\u0301" * 9, "marks"),
    ],
)
def test_an_unfit_name_is_refused_with_the_reason(name, code):
    with pytest.raises(ValidationError) as refusal:
        clean_name(name)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Alice", "alice"),
        ("Alice", "\uff21lice"),
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("οδος", "ΟΔΟΣ"),
        ("Mary Ann", "mary\u00a0 ann"),
    ],
)
def test_case_and_form_make_no_new_name(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


@given(st.text(max_size=8))
def test_a_key_is_its_own_key(text):
    assert name_key(name_key(text)) == name_key(text)
