from django.core.files.base import ContentFile

from summandum_site.static_files import PlayersFilesCompressedStorage


def test_only_players_scripts_lose_their_jsdoc_and_lines_keep_their_numbers(tmp_path):
    source = b"/**\n * @param {number} a\n */\nconst b = /** @type {any} */ (a); // Why.\n"
    storage = PlayersFilesCompressedStorage(location=tmp_path)
    for name in ("frontend/js/a.js", "admin/a.js"):
        storage.save(name, ContentFile(source))
    assert (tmp_path / "frontend/js/a.js").read_bytes() == b"\n\n\nconst b =  (a); // Why.\n"
    assert (tmp_path / "admin/a.js").read_bytes() == source
