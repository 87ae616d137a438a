"""The real settings, in a folder that is thrown away. tests/services runs on the real servers."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="summandum-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["SUMMANDUM_DATA_DIR"] = _folder
for _name in ("DATABASE_URL", "REDIS_URL", "SUMMANDUM_URL", "SUMMANDUM_DEBUG", "SUMMANDUM_NAME"):
    os.environ.pop(_name, None)
# Playwright leaves an event loop running in the thread that tests use the ORM from.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from summandum_site.settings import *  # noqa: E402, F403
from summandum_site.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, so that the threads of a live server lock as they do in use.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"

CELERY_TASK_ALWAYS_EAGER = CELERY_TASK_EAGER_PROPAGATES = True
POOL_SIZE = 0
STATIC_ROOT = None
WHITENOISE_USE_FINDERS = True
