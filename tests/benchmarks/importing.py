"""The published Kakuro as one file through the admin of `summandum serve`, and ten times as many.

Usage: python -m tests.benchmarks.importing
An import is timed from the upload to the page of the new shelf. A player writes all the while.
"""

import os
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.scores import Scores  # noqa: E402
from tests.published import FOLDER, published  # noqa: E402
from tests.services.curator import Curator  # noqa: E402
from tests.services.servers import Site, run_summandum, site_environment  # noqa: E402
from tests.services.visitor import Visitor  # noqa: E402

REFUSED = "947_16x16"
ISLAND = [["-", "3,", "4,"], [",3", "0", "0"], [",4", "0", "0"]]


def with_island(problem, place):
    """Another chart that is no easier: the same, and a 2×2 one at the nth place below it."""
    size, *rows = problem.splitlines()
    columns, (gap, indent) = int(size.split()[1]), divmod(place, 4)
    for tokens in [[]] * gap + ISLAND:
        rows.append(" ".join((["-"] * indent + tokens + ["-"] * columns)[:columns]))
    return "\n".join([f"{len(rows)} {columns}", *rows])


def import_all(curator, charts):
    """The seconds that it took, and the shelf's address. `charts` are pairs of an id and a text."""
    start = time.perf_counter()
    job = curator.upload("published.txt", "\n\n".join(text for _, text in charts))
    preview = curator.wait_for(job).text
    shelf = curator.accept(job, skip_refused="")
    seconds = time.perf_counter() - start

    refusals = re.findall(
        r'card refused".*?chart (\d+),.*?Refused\s*</span>(.*?)<', preview, re.DOTALL
    )
    wanted = [number for number, (name, _) in enumerate(charts, 1) if name == REFUSED]
    assert [int(number) for number, _ in refusals] == wanted, refusals
    assert all("one-cell run" in cause for _, cause in refusals), refusals
    assert f"Imported {len(charts) - len(wanted):,} charts" in shelf.text
    return seconds, f"/admin/charts/shelf/{shelf.url.params['shelf']}/"


def slowest_write(player, stopping):
    slowest = 0
    while not stopping.wait(0.2):
        # A new guest, whose opening must be stored.
        player.cookies = {"csrftoken": player.cookies["csrftoken"]}
        start = time.perf_counter()
        answer = player.open_chart("summandum-4-01")
        assert answer.status_code == 201, answer.text
        slowest = max(slowest, time.perf_counter() - start)
    return slowest


def time_import(curator, charts):
    """Its seconds, and those of a player's slowest write meanwhile. The shelf is deleted again."""
    stopping = Event()
    with ThreadPoolExecutor() as pool:
        writing = pool.submit(slowest_write, Visitor(curator.base_url), stopping)
        try:
            seconds, shelf = import_all(curator, charts)
        finally:
            stopping.set()
    curator.submit(f"{shelf}delete/", confirmed="")
    return seconds, writing.result()


def measure(scores, curator):
    charts = [(each["id"], each["problem"]) for each in published("kakuro")]
    many = [(name, with_island(text, place)) for place in range(10) for name, text in charts]
    # An island makes a chart larger, so growth is also judged against a tenth of the same file.
    tenth = [(name, with_island(text, n % 10)) for n, (name, text) in enumerate(charts)]
    (first, write), (like, _), (tenfold, longest_write) = (
        time_import(curator, each) for each in (charts, tenth, many)
    )
    scores.at_most(f"The {len(charts)} published Kakuro, on a new worker", first, 10, "s")
    scores.at_most("A player's slowest write meanwhile", write, 0.5, "s")
    scores.at_most(f"Ten times as many ({tenfold:.1f} s), against that", tenfold / first, 12, "×")
    scores.at_most(f"And against a tenth of them, warm ({like:.1f} s)", tenfold / like, 12, "×")
    print(f"  (a player's slowest write during the large one took {longest_write:.2f} s)")


def main():
    if not FOLDER.is_dir():
        return "The published puzzles are not in ../shared/data."
    scores = Scores()
    with tempfile.TemporaryDirectory() as folder:
        env = site_environment(folder)
        # Compiles the kernels, which a machine does only once.
        run_summandum(env, "generate", "kakuro", "--size", "6")
        with Site(env) as site:
            measure(scores, Curator(site))
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
