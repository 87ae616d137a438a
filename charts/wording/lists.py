"""Numbers and names as they stand in a sentence."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def all_of(things: Iterable[object]) -> str:
    # Translators: the end of a list, as in “1, 2 and 3”.
    return _listed(things, _("%(most)s and %(last)s"))


def one_of(things: Iterable[object]) -> str:
    # Translators: the end of a list, as in “1, 2 or 3”.
    return _listed(things, _("%(most)s or %(last)s"))


def _listed(things: Iterable[object], ending: str) -> str:
    *most, last = map(str, things)
    if not most:
        return last
    comma = pgettext("between the items of a list", ", ")
    return ending % {"most": comma.join(most), "last": last}


def spans(numbers: Sequence[int]) -> list[str]:
    """Rising numbers, with four or more in a row written as one item."""
    items = []
    for _offset, row in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        span = [str(number) for _index, number in row]
        items += [f"{span[0]}–{span[-1]}"] if len(span) > 3 else span
    return items


def addition(numbers: Iterable[int]) -> str:
    return "+".join(map(str, numbers))


def worked_sum(numbers: Sequence[int]) -> str:
    return f"{addition(numbers)} = {sum(numbers)}" if len(numbers) > 1 else addition(numbers)


def signed(number: int) -> str:
    return str(number).replace("-", "−")
