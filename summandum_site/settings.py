"""Every setting has a safe default. docs/deploying.md lists what the environment can change."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF
from django.conf.locale import LANG_INFO
from platformdirs import user_data_path

from summandum_site.base.logs import is_unexpected
from summandum_site.own_details import read_contact, read_links
from summandum_site.secret_key import read_or_create_secret_key
from summandum_site.static_files import FRONTEND, PACKAGES, ROOT, STATIC_FOLDERS, release_digest

django_stubs_ext.monkeypatch()
env = environ.Env()

DATA_DIR = Path(env.str("SUMMANDUM_DATA_DIR", "") or user_data_path("summandum")).absolute()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = env.bool("SUMMANDUM_DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "") or read_or_create_secret_key(DATA_DIR / "secret_key")

INSTALLED_APPS = [
    # First, so that their templates replace those of the libraries.
    "frontend.accounts",
    "frontend.languages",
    "frontend.desk",
    "frontend.moderation",
    "leaderboard",
    "leaderboard.activity",
    "leaderboard.boards",
    "leaderboard.daily",
    "leaderboard.events",
    "leaderboard.moderation",
    "leaderboard.races",
    "leaderboard.sprints",
    "leaderboard.saves",
    "leaderboard.learning",
    "charts",
    "charts.desk",
    "charts.errands",
    "charts.pool",
    "summandum_site",
    "summandum_site.accounts",
    "summandum_site.admin_config.DeskConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "summandum_site.base.middleware.compress_pages",
    "summandum_site.base.middleware.keep_answers_private",
    "summandum_site.base.languages.speak_language",
    "summandum_site.base.middleware.refuse_unfit_bodies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "summandum_site.accounts.middleware.set_cookies",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "summandum_site.accounts.middleware.AnswerGonePlayers",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "summandum_site.base.middleware.AnswerWaits",
]

ROOT_URLCONF = "summandum_site.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": sorted(FRONTEND.glob("**/templates")),
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.l10n",
                "frontend.languages.tags",
            ],
            "libraries": {
                "chart_names": "frontend.shell.templatetags.chart_names",
                "desk": "frontend.desk.tags",
                "icons": "frontend.shell.templatetags.icons",
                "menu": "frontend.shell.templatetags.menu",
                "learn": "frontend.learn.tags",
                "moderation": "frontend.moderation.tags",
                "modules": "frontend.shell.templatetags.modules",
                "paging": "frontend.shell.templatetags.paging",
                "public": "frontend.public.tags",
                "times": "frontend.shell.templatetags.times",
            },
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "summandum_site.accounts.players.template_context",
            ],
        },
    }
]

# The operator's own

SITE_NAME = " ".join(env.str("SUMMANDUM_NAME", "").split()) or "Summandum"
SITE_CONTACT = read_contact(env.str("SUMMANDUM_CONTACT", ""))
SITE_LINKS = read_links(env.str("SUMMANDUM_LINKS", ""))

# Address and HTTPS

SITE_URL = env.str("SUMMANDUM_URL", "").rstrip("/")
_site = urlsplit(SITE_URL)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("ALLOWED_HOSTS", default=[])]
if _site.hostname:
    ALLOWED_HOSTS.append(_site.hostname)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
TRUSTED_PROXIES = env.list("TRUSTED_PROXIES", default=[])
METRICS_ADDRESS = env.str("SUMMANDUM_METRICS", "").strip()

if _site.scheme == "https":
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^health/"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # Off unless asked for: it binds every other site under the domain, and is slow to undo.
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.bool("SUMMANDUM_HSTS_PRELOAD", False)
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

# Database

# More threads only pass the GIL around. To serve more, run more processes.
WEB_THREADS = env.int("SUMMANDUM_THREADS", 4)
_database: dict[str, Any]
if _database_url := env.str("DATABASE_URL", ""):
    _database = env.db_url_config(_database_url)
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "summandum.sqlite3"}

if _database["ENGINE"].endswith("sqlite3"):
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        # A deferred transaction that turns to writing fails at once instead of waiting its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    _connections = 2 * WEB_THREADS + 4  # Threads that read, that write, and that keep watch.
    _database["CONN_HEALTH_CHECKS"] = True
    # A pooler may give the next statement to a connection that does not have the cursor.
    _database["DISABLE_SERVER_SIDE_CURSORS"] = True
    _database["OPTIONS"] = {
        "connect_timeout": 3,
        # Or a host that vanishes would keep its threads waiting for hours after another took over.
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 30_000,
        # PostgreSQL then plans a repeated query once, which halves its share of a request.
        "server_side_binding": True,
        "prepare_threshold": 2,
        "pool": {"min_size": 1, "max_size": _connections, "timeout": 3, "reconnect_timeout": 5},
        **_database.get("OPTIONS", {}),
    }
DATABASES = {"default": _database}

# Cache, channel layer and broker

REDIS_URL = env.str("REDIS_URL", "")
# Short, because a request must outlive a Redis that hangs.
_redis_timeouts = {"socket_timeout": 0.4, "socket_connect_timeout": 0.4}
CACHES: dict[str, dict[str, Any]] = {
    "local": {
        "BACKEND": "summandum_site.base.cache.MemoryCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
    # For {% cache %}, whose fragments depend on nothing but their keys and the language.
    "template_fragments": {
        "BACKEND": "django.core.cache.backends."
        + ("dummy.DummyCache" if DEBUG else "locmem.LocMemCache"),
        "LOCATION": "fragments",
        "KEY_FUNCTION": "summandum_site.base.languages.key_with_language",
    },
}
CHANNEL_LAYERS: dict[str, dict[str, Any]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
QUEUE_DIR = DATA_DIR / "queue"
QUEUE_READY_DIR = DATA_DIR / "queue-ready"
QUEUE_CONTROL_DIR = DATA_DIR / "queue-control"

if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "summandum_site.base.cache.RedisCacheWithFallback",
        "LOCATION": REDIS_URL,
        "OPTIONS": _redis_timeouts,
    }
    CHANNEL_LAYERS = {
        "default": {
            # The other Redis layer drops idle sockets, and does not recover from a restart.
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 5, "socket_connect_timeout": 2}
else:
    CACHES["default"] = CACHES["local"]
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    QUEUE_DIR.mkdir(exist_ok=True)
    QUEUE_READY_DIR.mkdir(exist_ok=True)
    CELERY_BROKER_URL = "filesystem://localhost//"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": str(QUEUE_READY_DIR),
        "data_folder_out": str(QUEUE_DIR),
        "control_folder": str(QUEUE_CONTROL_DIR),
        "polling_interval": 0.1,
    }
    CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

# Every task is safe to run twice, and a periodic one picks up whatever a lost message left undone.
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in {
        "charts.pool.tasks.fill_pool": 60,
        "charts.pool.tasks.remove_unsolved_free_charts": 60 * 60,
        "leaderboard.daily.tasks.prepare_daily_charts": 10 * 60,
        "charts.desk.tasks.resume_jobs": 30,
        "charts.desk.tasks.remove_old_jobs": 60 * 60,
        "charts.errands.tasks.remove_old_errands": 10 * 60,
        "leaderboard.events.tasks.remove_expired_events": 60 * 60,
        "leaderboard.races.tasks.remove_expired_races": 10 * 60,
        "leaderboard.activity.tasks.count_days": 10 * 60,
        "leaderboard.boards.tasks.recount_shelves": 60,
        "summandum_site.accounts.tasks.remove_old_visitors": 60 * 60,
        "summandum_site.accounts.tasks.send_due_mail": 30,
    }.items()
}

# All that `charts.errands` may run for a request.
ERRANDS = {
    "charts.desk.exporting.export_stored",
    "charts.editor.solving.answer",
    "charts.hints.saved.pack_steps",
    "charts.own.proving.prove",
    "charts.pool.drills.make_batch",
    "charts.pool.reserve.make_batch",
    "charts.pool.stock.make_ordered",
    "charts.pool.stock.make_unseen",
    "charts.printing.delivery.print_stored",
    "frontend.desk.jobs.accept_stored",
}

POOL_SIZE = env.int("SUMMANDUM_POOL_SIZE", 2)

# Accounts

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["summandum_site.accounts.backends.PlayerBackend"]
PASSWORD_HASHERS = ["summandum_site.accounts.passwords.LeanArgon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
SESSION_ENGINE = "summandum_site.accounts.sessions"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"

ACCOUNT_ADAPTER = "frontend.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {"reset_password": "frontend.accounts.forms.ResetPasswordForm"}
ACCOUNT_USER_MODEL_USERNAME_FIELD = "name"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"{SITE_NAME}: "
ACCOUNT_MAX_EMAIL_ADDRESSES = 2
# A family may share an address, and sign-up must not reveal whose is known.
ACCOUNT_UNIQUE_EMAIL = False

_mail = env.email_url_config(env.str("EMAIL_URL", "") or f"filemail:///{DATA_DIR / 'mail'}")
globals().update(_mail)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "") or f"summandum@{_site.hostname or 'localhost'}"

# Rate limits. Those for an address leave room for a school behind it.

# allauth's refusal cannot tell the wait, so every limit longer than a minute is in RATE_LIMITS.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip",
    "login": "240/m/ip",
    "login_failed": None,
    "confirm_email": None,
    "reset_password": "60/m/ip",
    "reset_password_from_key": "60/m/ip",
}
RATE_LIMITS = {  # Requests in so many seconds.
    "write": (240, 60),
    "hint": (1500, 60),
    "review": (120, 60),
    "save": (120, 60),
    "save_by_address": (6000, 60),
    "new_guest": (600, 60),
    "new_chart": (20, 60),
    "new_chart_by_address": (300, 60),
    "own_chart": (10, 60),
    "own_chart_by_address": (60, 60),
    "sketch": (100, 60),
    "sketch_by_address": (600, 60),
    "new_event": (30, 3600),
    "new_event_by_address": (200, 3600),
    "drill": (60, 60),
    "drill_by_address": (900, 60),
    "account": (10, 60),
    "sign_up": (1000, 3600),
    "guess_by_browser": (10, 300),
    "guess_by_place": (30, 300),
    "guess_by_anyone": (100, 300),
    "guess_under_attack": (3, 300),
    "guess_by_address": (120, 60),
    "mail": (3, 300),
    "mail_by_recipient": (40, 3600),
    "download": (5, 600),
    "download_by_address": (100, 600),
    "race": (180, 60),
    "socket": (3000, 60),
    "report": (20, 3600),
    "report_by_address": (200, 3600),
    "preview_by_address": (120, 60),
    "print": (10, 60),
    "print_by_address": (120, 60),
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["leaderboard.api.access.SessionOrGuestAuthentication"],
    "DEFAULT_THROTTLE_CLASSES": ["leaderboard.api.access.WriteThrottle"],
    "DEFAULT_PARSER_CLASSES": ["leaderboard.api.parsing.ShallowJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "leaderboard.api.schema.SchemaWithErrors",
    "EXCEPTION_HANDLER": "leaderboard.api.errors.answer_error",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": SITE_NAME,
    "VERSION": "1",
    "DESCRIPTION": "Load any page for the `csrftoken` cookie, and send it as `X-CSRFToken`.",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [],
}

# Languages

RELEASE = release_digest(ROOT)
SOURCE_FOLDERS = [ROOT / package for package in PACKAGES]
CATALOGUES = FRONTEND / "languages" / "catalogues"
COMPILED_CATALOGUES = DATA_DIR / "languages" / RELEASE
LOCALE_PATHS = [COMPILED_CATALOGUES]
LANGUAGE_CODE = "en"
LANGUAGES = [
    (code, str(LANG_INFO[code]["name_local"]))
    for code in [LANGUAGE_CODE, *sorted(file.stem for file in CATALOGUES.glob("*.po"))]
]
LANGUAGE_COOKIE_NAME = "language"

# Static files

STATIC_URL = f"/static/{RELEASE}/"
STATICFILES_DIRS = [*STATIC_FOLDERS, COMPILED_CATALOGUES / "static"]
STATIC_ROOT: Path | None = DATA_DIR / "static" / RELEASE
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "summandum_site.static_files.PlayersFilesCompressedStorage"},
}
if not DEBUG:
    WHITENOISE_IMMUTABLE_FILE_TEST = STATIC_URL

# An upload of 10 MB, which may be pasted and so grow threefold in a form's encoding.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 5_000

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "summandum_site.base.logs.SecretFreeFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": env.str("SUMMANDUM_LOG_LEVEL", "WARNING")},
    "loggers": {
        "django": {"handlers": [], "level": "NOTSET"},
        "django.request": {"level": "ERROR", "filters": [is_unexpected]},
    },
}
