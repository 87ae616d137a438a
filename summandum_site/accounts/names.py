"""Names are 2 to 24 visible characters in any script, unique whatever their case or form."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from precis_i18n import get_profile

SHORTEST, LONGEST = 2, 24
# A visible character can take several code points: a letter with marks, or a flag.
MOST_CODE_POINTS = 120

NICKNAME = get_profile("NicknameCasePreserved")
IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# PRECIS lets these through: blank Braille, the null notehead, and marks with no letter under them.
BLANK = regex.compile(r"[\u2800\U0001d159]|(?:^| )\p{Mark}")
PILED_MARKS = regex.compile(r"\p{Mark}{5}")
EMOJI_STYLE = regex.compile("[\ufe0e\ufe0f]")

WRONG_LENGTH = f"A name has {SHORTEST} to {LONGEST} visible characters."
INVISIBLE = "A name cannot hold invisible or control characters."


def clean_name(typed: str) -> str:
    """The name as it will be shown, or a ValidationError with the reason."""
    if not typed.strip():
        raise ValidationError(WRONG_LENGTH, code="length")
    try:
        name: str = NICKNAME.enforce(EMOJI_STYLE.sub("", typed))
    except UnicodeError:
        raise ValidationError(INVISIBLE, code="invisible") from None
    if BLANK.search(name):
        raise ValidationError(INVISIBLE, code="invisible")
    if PILED_MARKS.search(name):
        raise ValidationError("A letter carries four marks at most.", code="marks")
    visible = len(regex.findall(r"\X", name))
    if not SHORTEST <= visible <= LONGEST or len(name) > MOST_CODE_POINTS:
        raise ValidationError(WRONG_LENGTH, code="length")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or joiners."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return unicodedata.normalize("NFKC", " ".join(IGNORABLE.sub("", folded).split()))
