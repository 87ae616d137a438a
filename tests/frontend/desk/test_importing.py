import re
from io import BytesIO

import pytest
from openpyxl import Workbook

from charts.desk import importing
from charts.desk.models import Candidate, Job, Upload
from charts.models import Chart, Shelf, Status
from game.formats.limits import MAX_BYTES, MAX_CHARTS
from tests.factories import make_chart, make_shelf
from tests.frontend.desk import samples
from tests.frontend.desk.desk import CHARTS, Desk, text_of
from tests.frontend.desk.samples import (
    KAKURO,
    RAGGED,
    SUMMANDUM,
    in_one_file,
    shelf_file,
    sound_charts,
)


def workbook(text):
    book, saved = Workbook(), BytesIO()
    for line in text.splitlines():
        book.active.append([None if token == "." else token for token in line.split()])
    book.save(saved)
    return saved.getvalue()


def drawings(desk):
    ids = list(desk.job.candidates.values_list("pk", flat=True))
    return list(desk.on_job("drawings", id=ids).json().values())


def test_the_preview_draws_each_chart_and_saves_nothing_until_it_is_accepted(desk):
    texts = sound_charts(3)
    preview = text_of(desk.check(in_one_file(*texts), title="Club night"))
    assert "3 good charts, none refused" in preview
    assert "Chart 2, line 7 Good Summandum 5×5, one solution, easy." in preview
    drawn = [re.findall(r">(\d+)</text>", svg) for svg in drawings(desk)]
    assert drawn == [re.findall(r"\d+", text) for text in texts]
    assert not Chart.objects.exists()
    assert not Shelf.objects.exists()

    assert "Imported 3 charts" in text_of(desk.on_job("accept"))
    shelf = Shelf.objects.get(slug="club-night", title="Club night", status=Status.DRAFT)
    assert [(c.text, c.status) for c in shelf.charts.all()] == [(t, "draft") for t in texts]
    assert all(c.grid.search().solutions == (tuple(c.solution),) for c in shelf.charts.all())
    assert not Upload.objects.exists()
    assert not Candidate.objects.exists()


@pytest.mark.parametrize(
    "data",
    [
        KAKURO.encode(),
        b"4 4\n- 4, 11, -\n,3 0 0 4,\n,12 0 0 0\n- ,4 0 0",
        b"https://puzz.link/p?kakuro/3/3/l4-m-4l4b3c",
        b"pzprv3/kakuro/3/3/0 4 11 0/3 . . 0,4/12 . . ./0 4,0 . ./",
        KAKURO.replace(" ", "\t").replace("\n", "\r\n").encode("utf-16"),
        workbook(KAKURO),
        shelf_file({"text": KAKURO}, kind="kakuro"),
    ],
    ids=["backslash", "comma", "address", "pzprv3", "tsv", "xlsx", "shelf file"],
)
def test_every_format_can_be_uploaded(desk, data):
    desk.check(files={"Sunday.any": data})
    desk.on_job("accept")
    chart = Chart.objects.get()
    assert (chart.text, chart.shelf.kind, chart.shelf.title) == (KAKURO, "kakuro", "Sunday")


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        (SUMMANDUM, samples.NO_SOLUTION, "It has no solution"),
        (SUMMANDUM, samples.TWO_SOLUTIONS, "two solutions.*4 cells.*the header of column 2"),
        (SUMMANDUM, samples.IMPOSSIBLE_SUM, "Row 1, column 2: 9 is an impossible sum"),
        (SUMMANDUM, RAGGED, "Row 2 is ragged"),
        (SUMMANDUM, SUMMANDUM, "same chart as week.txt, chart 1, line 1"),
        (SUMMANDUM, KAKURO, "A Kakuro cannot stand on a shelf of Summandum"),
        (KAKURO, samples.KAKURO_NO_SOLUTION, "It has no solution"),
        (KAKURO, samples.KAKURO_TWO_SOLUTIONS, "two solutions.*4 cells.*row 2, column 2"),
        (KAKURO, samples.KAKURO_NO_CLUE, "Row 2, column 3.*run.*has no clue"),
        (KAKURO, samples.KAKURO_IMPOSSIBLE_SUM, "Row 1, column 2.*25 is an impossible sum"),
        (KAKURO, samples.KAKURO_ONE_CELL_RUN, "Row 2, column 2.*one-cell run"),
    ],
    ids=range(11),
)
def test_a_refusal_names_the_chart_the_place_and_the_cause(desk, good, bad, cause):
    preview = text_of(desk.check(files={"week.txt": in_one_file(good, bad).encode()}))
    assert "1 of 2 refused" in preview
    assert re.search(f"week.txt, chart 2, line 6 Refused .*{cause}.* week.txt, chart 1", preview)


def test_two_solutions_are_both_drawn_with_the_cells_that_differ_marked(desk):
    desk.check(samples.TWO_SOLUTIONS)
    (both,) = drawings(desk)
    marks = re.findall(r'class="mark"[^>]* d="([^"]*)"', both)
    # The headers of columns 2 and 4, and of rows 1 and 3.
    assert [re.findall(r"M(\d \d)", mark) for mark in marks] == [["2 0", "4 0", "0 1", "0 3"]] * 2
    entries = [re.findall(r">(\d)<", g) for g in re.findall(r'<g class="entry".*?</g>', both)]
    assert sorted(map("".join, entries)) == ["01232103", "03210123"]


def test_a_chart_on_a_shelf_is_refused_even_in_disguise(desk):
    chart = make_chart(text=SUMMANDUM, shelf=make_shelf(title="Old"))
    upside_down = "\n".join(reversed(SUMMANDUM.splitlines()))
    assert f"already on a shelf: “Old”, as {chart.slug}" in text_of(desk.check(upside_down))


def test_one_refusal_stops_all_unless_the_curator_takes_the_good_ones(desk, shelf, charts):
    first, second = sound_charts(2)
    preview = desk.check(in_one_file(first, RAGGED, second), shelf=shelf.pk)
    assert "Import the good ones (2)" in text_of(preview)
    assert "Nothing was imported" in text_of(desk.on_job("accept"))
    assert shelf.charts.count() == 4

    desk.on_job("accept", skip_refused="")
    desk.on_job("accept", skip_refused="")
    assert [c.text for c in shelf.charts.all()] == [*(c.text for c in charts), first, second]


def test_with_no_good_chart_no_shelf_is_made(desk):
    assert "Import the good ones" not in text_of(desk.check(RAGGED))
    desk.on_job("accept", skip_refused="")
    assert not Shelf.objects.exists()


def test_a_chart_that_is_shelved_during_the_preview_stops_the_import(desk):
    first, second = sound_charts(2)
    desk.check(in_one_file(first, second), title="Late")
    rival = make_chart(text=second)
    answer = text_of(desk.on_job("accept"))
    assert "Nothing was imported" in answer
    assert f"as {rival.slug}" in answer
    assert list(Shelf.objects.all()) == [rival.shelf]
    desk.on_job("accept", skip_refused="")
    assert Shelf.objects.get(title="Late").charts.get().text == first


def test_a_curator_corrects_what_was_pasted_or_discards_it(desk):
    desk.check(RAGGED, author="Ada")
    again = f"{CHARTS}import/?again={desk.job.pk}"
    form = desk.get(again).context["form"]
    assert (form["text"].value(), form["author"].value()) == (RAGGED, "Ada")
    assert "1 good chart," in text_of(desk.post(again, text=SUMMANDUM))
    desk.on_job("stop")
    assert not Job.objects.exists()
    assert not Upload.objects.exists()
    assert not Shelf.objects.exists()


def test_charts_keep_their_credits_and_players_see_them(desk, client):
    first, second = sound_charts(2)
    own = {"text": first, "slug": "own", "author": "Ada", "source": "Her notebook"}
    data = shelf_file(own, {"text": second}, slug="club", title="Club", description="Ours.")
    desk.check(files={"club.json": data}, author="The club", source="Newsletter 4")
    desk.on_job("accept")
    shelf = Shelf.objects.get(slug="club", title="Club", description="Ours.")
    desk.act("publish", shelf, with_drafts="on")
    assert "By Ada Source: Her notebook" in text_of(client.get("/charts/own/"))
    page = client.get(shelf.charts.last().get_absolute_url())
    assert "By The club Source: Newsletter 4" in text_of(page)


def test_a_slug_that_is_taken_or_unfit_is_replaced(desk, chart):
    slugs = [chart.slug, "../up", "twice", "twice"]
    entries = [{"text": t, "slug": s} for t, s in zip(sound_charts(4), slugs, strict=True)]
    desk.check(files={"a.json": shelf_file(*entries, slug=chart.shelf.slug, title="Again")})
    desk.on_job("accept")
    given = Shelf.objects.get(slug="again").charts.values_list("slug", flat=True)
    assert [slug in slugs for slug in given] == [False, False, True, False]


def test_a_credit_that_is_too_long_is_refused_not_cut(desk):
    data = shelf_file({"text": SUMMANDUM, "author": "a" * 201})
    assert "Its author is over the limit of 200" in text_of(desk.check(files={"a.json": data}))


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ([], "Choose a file, or paste some charts."),
        ([0], "0.txt: No chart was found"),
        ([0, 1, 0], "2.txt: No chart was found"),
        ([MAX_CHARTS + 1], "0.txt: The file is over the limit of 5,000 charts"),
        ([MAX_CHARTS, 1], "over the limit of 5,000 charts together"),
    ],
)
def test_too_few_or_too_many_charts_are_refused_before_any_is_solved(
    desk, monkeypatch, sizes, message
):
    monkeypatch.delattr(importing, "only_solution")
    files = {f"{name}.txt": b"0 .\n. .\n\n" * size for name, size in enumerate(sizes)}
    assert message in text_of(desk.check(files=files))


def test_a_folder_of_files_is_one_import_with_a_paged_preview(desk):
    files = {f"{number}.txt": SUMMANDUM.encode() for number in range(130)}
    assert "129 of 130 refused" in text_of(desk.check(files=files))
    last_page = desk.get(f"{desk.job.get_absolute_url()}?page=3").context["candidates"]
    assert [each.place.partition(".")[0] for each in last_page][-2:] == ["129", "0"]


def test_too_many_bytes_are_refused_before_they_are_stored(desk):
    half = b" " * (MAX_BYTES // 2)
    assert "limit of 10 MB" in text_of(desk.check(SUMMANDUM, files={"a": half, "b": half}))
    assert not Job.objects.exists()


def test_a_preview_is_only_for_the_curator_who_brought_it(desk):
    desk.check(SUMMANDUM)
    other, address = Desk(), desk.job.get_absolute_url()
    assert other.get(address).status_code == 404
    assert other.get(f"{CHARTS}import/?again={desk.job.pk}").status_code == 404
    for step in ("drawings", "accept", "stop"):
        assert other.post(f"{address}{step}/").status_code == 404


@pytest.mark.parametrize("query", ["%00/2/2/l", "kakuro/%00/2/l", "kakuro/2/2/%00"])
def test_a_refusal_quotes_no_null_since_postgresql_could_not_store_it(desk, query):
    desk.check(f"https://puzz.link/p?{query}")
    assert "“\\x00”" in Candidate.objects.get().refusal
