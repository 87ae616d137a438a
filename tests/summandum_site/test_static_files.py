import pytest
from django.core.files.base import ContentFile

from summandum_site.static_files import PlayersFilesCompressedStorage, release_digest


def test_only_players_files_are_minified(tmp_path):
    source = b"/**\n * @param {number} a\n */\nconst b = /** @type {any} */ (a); // Why.\n"
    storage = PlayersFilesCompressedStorage(location=tmp_path)
    for name in ("play/a.js", "admin/a.js"):
        storage.save(name, ContentFile(source))
    assert (tmp_path / "play/a.js").read_bytes() == b"const b=(a);"
    assert (tmp_path / "admin/a.js").read_bytes() == source


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("frontend/play/static/play/a.js", True),
        ("frontend/offline/templates/offline/a.html", True),
        ("charts/games.py", True),
        ("game/__pycache__/a.pyc", False),
    ],
)
def test_whatever_an_offline_page_is_made_of_makes_a_new_release(tmp_path, name, counts):
    (path := tmp_path / name).parent.mkdir(parents=True)
    path.write_text("old")
    old = release_digest(tmp_path)
    path.write_text("new")
    assert (release_digest(tmp_path) != old) == counts
