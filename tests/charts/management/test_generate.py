import sys

import pytest
from django.core.management import CommandError, call_command

from tests.game.formats.samples import grids


@pytest.fixture
def generate(capsys):
    def run(arguments):
        call_command("generate", *arguments.split())
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("kind", "size"), [("summandum", 4), ("kakuro", 7)])
def test_it_prints_different_charts_of_the_size_and_grade(generate, kind, size):
    made = grids(generate(f"{kind} --size {size} --grade medium --count 12 --seed 0"))
    assert len({grid.fingerprint for grid in made}) == len(made) == 12
    facts = {(grid.kind, len(grid.tokens), grid.grade(), grid.search().count) for grid in made}
    assert facts == {(kind, size, "medium", 1)}


def test_a_size_is_columns_by_rows_and_a_square_either_way(generate):
    (grid,) = grids(generate("kakuro --size 7x10 --grade expert"))
    assert (len(grid.tokens[0]), len(grid.tokens), grid.grade()) == (7, 10, "expert")
    assert generate("kakuro --size 8×8 --seed 1") == generate("kakuro --size 8 --seed 1")


def test_a_seed_repeats_its_charts_and_shares_none_with_the_next(generate):
    first, again, other = (generate(f"summandum --size 8 --count 3 --seed {s}") for s in (5, 5, 6))
    assert first == again
    assert not set(grids(first)) & set(grids(other))


def test_without_a_seed_each_run_is_new(generate):
    assert generate("summandum --size 9") != generate("summandum --size 9")


def test_progress_goes_to_a_terminal_and_never_among_the_charts(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    call_command("generate", "summandum", "--size=5", "--count=2")
    output, errors = capsys.readouterr()
    assert "Making charts" in errors
    assert "Making" not in output
    assert len(grids(output)) == 2


def test_asking_for_more_charts_than_there_are_ends_with_a_message(generate):
    with pytest.raises(CommandError, match=r"Only \d+ different charts .* not 500"):
        generate("summandum --size 4 --grade hard --count 500 --seed 0")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("summandum --size 21", "from 4 to 20"),
        ("kakuro --size 5", "from 6 to 25"),
        ("kakuro --size 11x26", "from 6 to 25, not 11x26"),
        ("kakuro --size 11x", "columns by rows such as 11x17"),
        ("summandum --size 6x8", "is square"),
        ("summandum --size 6 --grade expert", "no expert grade"),
        ("sudoku --size 9", "invalid choice"),
        ("kakuro --size 9 --grade evil", "invalid choice"),
        ("kakuro --size 9 --count 0", "--count"),
        ("kakuro --size 9 --seed -1", "--seed"),
    ],
)
def test_bad_arguments_are_named(generate, arguments, message):
    with pytest.raises(CommandError, match=message):
        generate(arguments)
