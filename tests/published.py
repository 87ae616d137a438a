"""Other people's puzzles. They carry no licence, so they stay beside the checkout."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"

needs_published = pytest.mark.skipif(
    not FOLDER.is_dir(), reason="the published puzzles are not in ../shared/data"
)


def published(kind):
    lines = (FOLDER / f"{kind}_published.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]
