# ruff: noqa: RUF001
import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from hypothesis import given
from hypothesis import strategies as st

from leaderboard.accounts.renaming import rename
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import clean_name, name_key
from tests.factories import make_account


@pytest.mark.parametrize(
    "name",
    [
        "Al",
        "x" * 24,
        "Zoë O’Neil",
        "李明",
        "Дарья",
        "محمد",
        "نامه\u200cای",
        "हिन्दी",
        "🦉🦉",
        "<b>&",
        "迪丽热巴·迪力木拉提",
        "ジョン・スミス",
        "葛\U000e0100城",
        "ㅋㅋㅋ",
        "علی\u200cرضا",
        "مهر\u200cناز",
        "ශ්\u200dරී ලංකා",
        "น้ำฝน",
        "O\u00b4Neil",
        "👩🏽\u200d🚀 Ann",
        "👨\u200d👩\u200d👧🏳\ufe0f\u200d🌈",
        "Wyn 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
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
        ("Al\ud800", "invisible"),
        ("Al\U000e0067", "invisible"),
        ("🦉\u200dAl", "invisible"),
        ("مهر\u200c\u200cناز", "invisible"),
        ("\u0301\u0301ab", "marks"),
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


def test_a_refusal_names_the_character():
    with pytest.raises(ValidationError, match=r"U\+200B ZERO WIDTH SPACE"):
        clean_name("Al\u200bice")


@pytest.mark.parametrize(
    ("taken", "wanted", "character"),
    [
        ("Ace", "\u0410ce", "CYRILLIC CAPITAL LETTER A"),
        ("Ace", "\u0430ce", "CYRILLIC SMALL LETTER A"),
        ("Solver", "SoIver", "LATIN CAPITAL LETTER I"),
        ("Solver", "s0lver", "DIGIT ZERO"),
        ("Mary", "rnary", "LATIN SMALL LETTER R"),
        ("力士", "カ士", "KATAKANA LETTER KA"),
        ("علی", "علي", "ARABIC LETTER YEH"),
    ],
)
def test_a_look_alike_is_refused_by_its_character(db, taken, wanted, character):
    make_account(taken)
    with pytest.raises(ValidationError, match=f"looks like “{taken}”.*Yours has .*{character}"):
        make_account(wanted)
    with pytest.raises(ValidationError, match="looks like"):
        rename(player=make_account(), name=wanted)
    with pytest.raises(IntegrityError):  # As when two sign up at once.
        Player(name=wanted).save()


def test_names_that_a_reader_tells_apart_are_all_given(db):
    names = ["José", "Jose", "Mail", "Mall", "Дарья", "Darya", "🦉🦉", "🦊🦊", "Al 1", "Al 7"]
    assert [make_account(name).name for name in names] == names


def test_a_player_may_take_a_look_alike_of_their_own_name_and_frees_the_old_one(db):
    player = make_account("SoIver")
    rename(player=player, name="Solver")
    rename(player=player, name="Ace")
    assert make_account("Solver").name == "Solver"
