"""Names are 2 to 24 visible characters in any script. No two may be the same, or look the same."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from icu import SpoofChecker  # type: ignore[attr-defined]

SHORTEST, LONGEST = 2, 24
# A visible character can take several code points: a letter with marks, or a flag.
MOST_CODE_POINTS = 120

# All but what NFKC would take apart: Hangul letters, the Thai and Lao "am", and spacing accents.
NORMALISED = regex.compile(r"[^\u3131-\u318e\u0e33\u0eb3\p{Modifier_Symbol}]+")
SPACES = regex.compile(r"\p{Space_Separator}+")
STRAY_EMOJI_STYLE = regex.compile(r"(?<!\p{Emoji})[\ufe0e\ufe0f]")
IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
JOINING_SCRIPTS = "Arab Syrc Nkoo Mong Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr"
JOINING = "".join(rf"\p{{Script_Extensions={script}}}" for script in JOINING_SCRIPTS.split())
# Invisible characters, in the places where they shape what is seen.
SHAPING = regex.compile(
    rf"""
      (?<=[{JOINING}]) [\u200c\u200d]  # As the Persian half-space.
    | (?<=\p{{Emoji}}) [\ufe0e\ufe0f]
    | (?<=\p{{Extended_Pictographic}} [\ufe0f\p{{Emoji_Modifier}}]?)
      \u200d (?=\p{{Extended_Pictographic}})  # Joined emoji.
    | (?<=\U0001f3f4) [\U000e0061-\U000e007a]{{5}} \U000e007f  # As the flag of Wales.
    | (?<=\p{{Han}}) \p{{Variation_Selector}}
    | (?<=\p{{Mongolian}}) [\u180b-\u180f]
    """,
    regex.VERBOSE,
)
# The last three are blank Braille, the object replacement character and the null notehead.
INVISIBLE = regex.compile(
    r"[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\ufffc\U0001d159]"
)
LOOSE_MARK = regex.compile(r"(?<=^| )\p{Mark}|(?<=\p{Mark}{4})\p{Mark}")

_confusables = SpoofChecker()


def clean_name(typed: str) -> str:
    """The name as it will be shown, or a ValidationError with the reason."""
    name = STRAY_EMOJI_STYLE.sub("", typed)
    name = NORMALISED.sub(lambda run: unicodedata.normalize("NFKC", run[0]), name)
    name = SPACES.sub(" ", name).strip()
    seen = SHAPING.sub("", name)
    if found := INVISIBLE.search(seen):
        message = _("A name cannot hold %(character)s, which does not show.")
        raise ValidationError(message % {"character": _describe(found[0])}, code="invisible")
    if found := LOOSE_MARK.search(seen):
        message = _("%(mark)s must sit on a letter, which carries four marks at most.")
        raise ValidationError(message % {"mark": _describe(found[0])}, code="marks")
    if not SHORTEST <= len(regex.findall(r"\X", name)) <= LONGEST or len(name) > MOST_CODE_POINTS:
        message = _("A name has %(least)s to %(most)s visible characters.")
        raise ValidationError(message % {"least": SHORTEST, "most": LONGEST}, code="length")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, Unicode form, spacing or joiners.

    A name is looked up by it, as in signing in.
    """
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    return unicodedata.normalize("NFKC", " ".join(IGNORABLE.sub("", folded).split()))


def name_skeleton(name: str) -> str:
    """Equal for names that look alike, by Unicode's confusables (UTS 39), whatever their case."""
    # Once before the case goes, since only a capital I passes for an l.
    skeleton: str = _confusables.getSkeleton(0, name_key(_confusables.getSkeleton(0, name)))
    return skeleton


def describe_likeness(name: str, other: str) -> str:
    """A sentence that names the first character by which a name differs from its look-alike."""
    for own, theirs in zip(name, other, strict=False):
        if name_key(own) != name_key(theirs):
            sentence = _("Yours has %(own)s where that has %(theirs)s.")
            return sentence % {"own": _describe(own), "theirs": _describe(theirs)}
    return _("Only a mark tells them apart.")


def _describe(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
