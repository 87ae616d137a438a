import json
import os
import subprocess
import sys
from functools import partial

import pytest
from django.core.management import CommandError, call_command

from game.summandum import solver
from tests.game.formats.samples import KAKURO_TEXT, SUMMANDUM_TEXT

SOLVED = {
    "kind": "summandum",
    "solutions": 1,
    "entries": [3, 1, 0, 2, 1, 2, 0, 3],
    "grade": "medium",
}


@pytest.fixture
def file(tmp_path):
    def write(*charts):
        path = tmp_path / "charts.txt"
        path.write_text("\n\n".join(charts))
        return str(path)

    return write


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def test_json_has_a_line_for_each_chart_with_entries_only_for_one_solution(file, capsys):
    call_command("solve", file(SUMMANDUM_TEXT, "0 0\n. .", ". .\n. .", KAKURO_TEXT), "--json")
    assert answers(capsys.readouterr().out) == [
        SOLVED,
        {"kind": "summandum", "solutions": 0, "entries": None, "grade": None},
        {"kind": "summandum", "solutions": 2, "entries": None, "grade": None},
        {"kind": "kakuro", "solutions": 1, "entries": [1, 2, 3, 8, 1, 1, 3], "grade": "easy"},
    ]


def test_a_search_that_runs_out_is_undecided(file, capsys, monkeypatch):
    monkeypatch.setattr(solver, "search", partial(solver.search, budget=1))
    call_command("solve", file(SUMMANDUM_TEXT), "--json")
    assert answers(capsys.readouterr().out) == [
        {"kind": "summandum", "solutions": None, "entries": None, "grade": None}
    ]


def test_the_plain_answer_names_the_chart_and_explain_adds_its_steps(file, capsys):
    call_command("solve", path := file(SUMMANDUM_TEXT), "--explain")
    first, *steps = capsys.readouterr().out.splitlines()
    assert first == f"{path}, chart 1, line 1: Summandum 4×4, one solution, medium: 3 1 0 2 1 2 0 3"
    assert len(steps) == 8
    assert steps[0].startswith("   1. The header of row 3 takes 0 (chain place). ")


def test_a_kakuros_steps_say_which_cell_they_fill(file, capsys):
    call_command("solve", file(KAKURO_TEXT), "--explain")
    assert ". Row 2, column 2 takes 1 (" in capsys.readouterr().out


def test_json_steps_fill_in_the_entries(file, capsys):
    call_command("solve", file(SUMMANDUM_TEXT, KAKURO_TEXT), "--json", "--explain")
    for answer in answers(capsys.readouterr().out):
        steps = sorted((step["cell"], step["value"]) for step in answer["steps"])
        assert steps == list(enumerate(answer["entries"]))


def test_bad_input_fails_the_command_but_hides_no_good_chart(file, capsys, tmp_path):
    path = file("1 \x1b[2J\n. .", SUMMANDUM_TEXT)
    with pytest.raises(CommandError, match="2 charts or files could not be read"):
        call_command("solve", str(tmp_path / "missing.txt"), path, "--json")
    output, errors = capsys.readouterr()
    assert answers(output) == [SOLVED]
    assert "missing.txt: No such file" in errors
    assert "chart 1, line 1: Row 1, column 2: “\\x1b[2J” is neither" in errors


def start(tmp_path, *arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-c", "from summandum_site.command import main; main()", *arguments],
        env={"PATH": os.environ["PATH"], "SUMMANDUM_DATA_DIR": str(tmp_path), **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_standard_input_is_solved_with_no_database(tmp_path):
    command = start(tmp_path, "solve", "-", "--json")
    output, _ = command.communicate(SUMMANDUM_TEXT.encode("utf-16"))
    assert (command.returncode, answers(output)) == (0, [SOLVED])
    assert not list(tmp_path.glob("*.sqlite*"))


def test_a_narrow_encoding_and_a_reader_that_stops_early_give_no_traceback(file, tmp_path):
    charts = file(*[SUMMANDUM_TEXT] * 500)  # More than a pipe holds.
    with start(tmp_path, "solve", charts, "--explain", PYTHONIOENCODING="ascii") as command:
        assert rb"Summandum 4\xd74, one solution" in command.stdout.readline()
        command.stdout.close()
        assert (command.stderr.read(), command.wait()) == (b"", 1)
