"""The files of version_1/, and sites that start from them."""

import gzip
import json
from pathlib import Path

from tests.services.servers import site_environment

FOLDER = Path(__file__).with_name("version_1")
SECRET_KEY = "the key of the stored version 1 site, which is no secret"


def unpacked(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


PLAYERS = json.loads(unpacked("players.json"))
BROWSER = json.loads((FOLDER / "browser.json").read_bytes())


def environment(data_dir, **variables):
    return site_environment(data_dir, SECRET_KEY=SECRET_KEY, **variables)


def on_sqlite(data_dir):
    (data_dir / "summandum.sqlite3").write_bytes(unpacked("summandum.sqlite3"))
    return environment(data_dir)
