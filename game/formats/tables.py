"""Cuts a table into its charts. Words and empty lines stand between them, or are part of one."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from statistics import mode

from game.errors import ChartError
from game.formats.captions import Looks, are_words, is_word, looks_of
from game.formats.found import Found, refused
from game.formats.limits import MAX_EXTENT, check_chart_count, check_extent
from game.formats.recognition import likeliest, read_table, refuse_unknown
from game.language import gettext
from game.notation import Notation
from game.table import Medium, Rows, Table, filled

_NEAR = 24
"""The rows on each side of some words that show whether they part two charts."""


def find_charts(table: Table, comments: Collection[int]) -> Iterator[Found]:
    """`comments` are the numbers of the rows that are comments."""
    for section in _between_words(table, comments):
        for notation, band in _by_game(section):
            for row_of_charts in notation.part(band):
                yield from _find_side_by_side(notation, row_of_charts)


def _find_side_by_side(notation: Notation, table: Table) -> Iterator[Found]:
    """Cut at empty columns, and leave out the notes that stand apart beside a chart."""
    try:
        table = _even(notation, table)
    except ChartError as error:
        yield refused(table.name_row(0), str(error))
        return
    charts = [table]
    if table.medium is not Medium.TYPED and len(runs := (columns := table.turn()).runs()) > 1:
        notes = {index for run in runs if _is_note(columns, run) for index in run}
        if len(notes) < sum(map(len, runs)):
            columns = columns.pick(i for i in range(len(columns.rows)) if i not in notes)
        charts = [chart.turn() for game, band in _by_game(columns) for chart in game.part(band)]
    for chart in charts:
        yield Found(_where(chart), partial(read_table, chart))


def _between_words(table: Table, comments: Collection[int]) -> Iterator[Table]:
    """Titles and notes are left out. A row of words that a chart has room for is kept."""
    rows, numbers = table.rows, table.row_numbers
    breaks = [i for i, row in enumerate(rows) if numbers[i] in comments or are_words(row)]
    section = list(range(breaks[0] if breaks else len(rows)))
    for index, stop in pairwise([*breaks, len(rows)]):
        above = [rows[i] for i in section[-_NEAR:]]
        below = rows[index + 1 : min(stop, index + _NEAR)]
        words = [] if numbers[index] in comments else [rows[index]]
        if _belong_together(above, words, below, table.medium):
            section += [index] * len(words)
        else:
            if any(any(rows[i]) for i in section):
                yield table.pick(section)
            section = []
        section += range(index + 1, stop)
    if any(any(rows[i]) for i in section):
        yield table.pick(section)


def _belong_together(above: Rows, words: Rows, below: Rows, medium: Medium) -> bool:
    used = [row for row in (*above, *below) if any(row)]
    if not used or any(sum(map(is_word, row)) > 1 for row in words):
        return False
    looks = Looks.TITLE
    if words and medium is not Medium.TYPED:
        margin = min(next(c for c, cell in enumerate(row) if cell) for row in used)
        looks = looks_of(words[0], margin)
    touched = sum(map(any, (*above[-1:], *below[:1])))
    if (looks is Looks.SLIP and touched) or (looks is Looks.EITHER and touched == 2):
        return True
    if looks is Looks.TITLE and not (any(map(any, above)) and any(map(any, below))):
        return False
    return likeliest(used).is_one_chart([*above, *words], below)


def _by_game(table: Table) -> Iterator[tuple[Notation, Table]]:
    """Stretches of rows that belong to one game, with the empty rows around them."""
    runs = table.runs()
    check_chart_count(len(runs) // 3)  # Empty rows inside a chart cut it in three at most.
    games = [likeliest([table.rows[index] for index in run[:MAX_EXTENT]]) for run in runs]
    # One row shows too little to tell a game by.
    for index in (*range(1, len(runs)), 0):
        if len(runs[index]) == 1 < len(runs) and not _is_claimed(table, runs[index]):
            games[index] = games[index - 1 if index else 1]
    first = 0
    for game, alike in groupby(games):
        after = first + len(list(alike))
        start = runs[first - 1].stop if first else 0
        stop = runs[after].start if after < len(runs) else len(table.rows)
        yield game, table.pick(range(start, stop))
        first = after


def _is_claimed(table: Table, run: range) -> bool:
    rows = table.rows[run.start : run.stop]
    return likeliest(rows).claims(rows)


def _even(notation: Notation, table: Table) -> Table:
    """Rows of one length. A short line is refused: nothing says which of its cells was lost."""
    used = filled(table.rows)
    check_extent(rows=len(used))
    if table.medium is Medium.TYPED:
        return table
    lengths = [len(table.rows[index]) for index in reversed(used)]
    width = max(lengths) if table.medium is Medium.SHEET else mode(lengths)
    check_extent(columns=width)
    for index in used if table.medium is Medium.SEPARATED else ():
        row = table.rows[index]
        is_heading = index == used[0] and notation.is_heading(row)
        if (len(row) < width and not is_heading) or any(row[width:]):
            refuse_unknown(table.pick(used), notation)
            raise ChartError(
                gettext("Line %(line)s is a ragged row: its length is %(length)s, not %(width)s.")
                % {"line": table.row_numbers[index], "length": len(row), "width": width}
            )
    reach = notation.largest_side
    near = table.pick(range(max(0, used[0] - reach), min(used[-1] + reach, len(table.rows))))
    return replace(near, rows=[[*row, *[""] * width][:width] for row in near.rows])


def _is_note(columns: Table, run: range) -> bool:
    """Words alone, and further out than a chart of this height could reach."""
    if not all(is_word(cell) for cell in columns.rows[run.start] if cell) or len(run) > 2:
        return False
    used = filled(columns.rows)
    height = len(filled(list(zip(*columns.rows, strict=True))))
    return max(run.stop - used[0], used[-1] + 1 - run.start) > height + 1


def _where(chart: Table) -> str:
    row = filled(chart.rows)[0]
    if chart.medium is Medium.SHEET:
        return f"from {chart.name_cell(row, min(filled(chart.turn().rows)))}"
    return chart.name_row(0)
