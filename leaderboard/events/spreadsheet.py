"""An event's table as CSV."""

import csv
from io import StringIO
from itertools import compress

import regex
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from leaderboard.events.models import Event
from leaderboard.events.state import rounds_of
from leaderboard.events.table import Cell, read_table

# Where a spreadsheet would begin to read a formula, a number, a date or a truth value. In many
# countries it also begins a cell after a semicolon, whatever the quotes.
NOT_TEXT = regex.compile(
    r"""
      ^ (?= [\p{N}\p{P}\p{Sm}\p{Sc}] | (true|false|wahr|falsch|verdadero|falso) $
          | (jan|ene|feb|m[aä]r|a[pb]r|ma[yi]|jun|jul|aug|ago|sep|o[ck]t|nov|de[cz]|dic)
            \p{L}* \W* \d [\d\W]* $ )
    | (?<=;) (?= ["\s]* [=+@-] )
    """,
    regex.VERBOSE | regex.IGNORECASE,
)


def as_text(name: str) -> str:
    return NOT_TEXT.sub("'", name)


def write_csv(event: Event) -> bytes:
    rounds, file = rounds_of(event), StringIO()
    heads = [pgettext("in a table", "Place"), _("Nickname"), _("Solved"), _("Total seconds")]
    for each in rounds:
        numbered = _("Chart %(number)s"), _("Chart %(number)s seconds"), _("Chart %(number)s marks")
        heads += [head % {"number": each.number} for head in numbered]
    point, states, marks = get_format("DECIMAL_SEPARATOR"), _states(), _marks()

    def seconds(time_ms: int | None) -> str:
        return "" if time_ms is None else f"{time_ms // 1000}{point}{time_ms % 1000:03}"

    def columns(cell: Cell | None) -> list[str]:
        if cell is None:
            return ["", "", ""]
        said = compress(marks, (cell["hint"], cell["reload"]))
        return [states[cell["state"]], seconds(cell["time_ms"]), ", ".join(said)]

    # Where the comma is the decimal mark, a spreadsheet expects semicolons between cells.
    writer = csv.writer(file, delimiter=";" if point == "," else ",")
    writer.writerow(heads)
    for row in read_table(event, rounds):
        lead = [row["place"], as_text(row["name"]), row["solved"], seconds(row["total_ms"])]
        writer.writerow([*lead, *(value for cell in row["charts"] for value in columns(cell))])
    # Excel takes a file with no byte order mark for one of the local code page.
    return file.getvalue().encode("utf-8-sig")


def _states() -> dict[str, str]:
    return {
        "begun": pgettext("in an event’s table", "begun"),
        "solved": pgettext("in an event’s table", "solved"),
        "late": pgettext("in an event’s table", "late"),
    }


def _marks() -> tuple[str, str]:
    return pgettext("in an event’s table", "hint"), pgettext("in an event’s table", "reload")
