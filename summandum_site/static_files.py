"""Static files stand under the digest of their release, so browsers may keep them for ever.

A digest in the folder, not in each name, leaves ES modules' relative imports as they are written.
"""

import os
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.core.files.base import ContentFile
from django.utils.encoding import filepath_to_uri
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedStaticFilesStorage

LIBRARIES = ("django", "django-htmx", "drf-spectacular-sidecar", "rcssmin", "rjsmin")
PACKAGES = ("summandum_site", "game", "charts", "leaderboard", "frontend")
ROOT = Path(__file__).resolve().parent.parent
FRONTEND = ROOT / "frontend"
STATIC_FOLDERS = sorted(FRONTEND.glob("**/static"))
PLAYERS_FOLDERS = [each for each in STATIC_FOLDERS if each.parent.name not in ("desk", "editor")]
PLAYERS_PREFIXES = tuple(f"{folder.parent.name}/" for folder in PLAYERS_FOLDERS)
SENT_TO_PLAYERS = (*PLAYERS_PREFIXES, "texts/", "django_htmx/htmx-2.min.js")
MINIFIERS = {".css": cssmin, ".js": jsmin}


def release_digest(root: Path) -> str:
    """Of templates and code too, since the pages kept for offline are made of them."""
    digest = sha256(" ".join(map(version, LIBRARIES)).encode())
    for package in PACKAGES:
        for folder, subfolders, names in os.walk(root / package):
            subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
            for name in sorted(name for name in names if not name.startswith(".")):
                digest.update(name.encode() + Path(folder, name).read_bytes())
    return digest.hexdigest()[:10]


class PlayersFilesCompressedStorage(CompressedStaticFilesStorage):
    """Compressing the admin's and Swagger's files too would hold up a first start for long."""

    def url(self, name: str | None) -> str:
        """Django's `urljoin` is slow, and every page asks for a dozen addresses."""
        return f"{self.base_url}{filepath_to_uri(name)}"

    def save(self, name: str | None, content: Any, max_length: int | None = None) -> str:
        if (
            name
            and name.startswith(PLAYERS_PREFIXES)
            and (minify := MINIFIERS.get(Path(name).suffix))
        ):
            content = ContentFile(minify(content.read()))
        return super().save(name, content, max_length)

    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: Any
    ) -> Iterator[Any]:
        chosen = {path: file for path, file in paths.items() if path.startswith(SENT_TO_PLAYERS)}
        return super().post_process(chosen, dry_run, **options)
