"""Django settings. docs/server/configuration.md lists what the environment can change."""

import json
from typing import Any

from django.utils.functional import lazy

from history import game_pages
from jeopardy import environment as env
from jeopardy import this_computer, translations

ASSETS_DIR = this_computer.ASSETS_DIR
DATA_DIR = this_computer.data_dir()

_given_key = env.matching("JEOPARDY_SECRET_KEY", r".{50,}", "use at least 50 random characters.")
# Lazy, so that reading the settings (--help, mypy) writes nothing.
SECRET_KEY = _given_key or lazy(this_computer.secret_key, str)(DATA_DIR)
DEBUG = False

# Django's list cannot say "any private address", so jeopardy.hostnames checks the name instead.
ALLOWED_HOSTS = ["*"]
PUBLIC_HOSTS = env.host_names("ALLOWED_HOSTS")
PUBLIC_URL = env.text("PUBLIC_URL")
# What advice says to type. A launcher gives its own name, as it installs no other.
COMMAND = env.text("JEOPARDY_COMMAND") or "jeopardy"
REMOTE_ADMIN = env.switch("JEOPARDY_REMOTE_ADMIN")
HOST_OPENS_TABLES = env.switch("JEOPARDY_HOST_OPENS_TABLES")
TRUSTED_PROXIES = env.networks("JEOPARDY_TRUSTED_PROXIES")
LINK_NETWORKS = env.networks("JEOPARDY_LINK_NETWORKS")
SIGAME_URL = env.catalogue_url("JEOPARDY_SIGAME_URL", "https://vladimirkhil.com/sistorage")
OPEN_TRIVIA_URL = env.catalogue_url("JEOPARDY_OPEN_TRIVIA_URL", "https://opentdb.com")
CSRF_TRUSTED_ORIGINS = env.origins("JEOPARDY_ALLOWED_ORIGINS")

INSTALLED_APPS = [
    "jeopardy",
    "rooms",
    "history",
    "history.accounts",
    *game_pages.APPS,
    "games",
    "packs",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    # Even without Google, so that the tables, and with them the backups, are always the same.
    "allauth.socialaccount",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "jeopardy.compression.PageCompressionMiddleware",
    "jeopardy.content_policy.ContentPolicyMiddleware",
    "jeopardy.disk_reserve.ReserveMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "jeopardy.outages.DamageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "jeopardy.access.AccessMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "jeopardy.outages.BackendErrorsMiddleware",
]

ROOT_URLCONF = "jeopardy.urls"
ASGI_APPLICATION = "jeopardy.asgi.application"

LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "host"
LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
]

YEAR_SECONDS = 365 * 24 * 60 * 60
SESSION_COOKIE_AGE = YEAR_SECONDS
# Cookies ignore ports: under the default name, any other Django site here would sign the host out.
SESSION_COOKIE_NAME = "jeopardy_session"

SECURE_REFERRER_POLICY = "same-origin"
# On plain HTTP browsers ignore this header and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
# Lets the CSRF check pass behind an HTTPS proxy. Nothing is granted for being "secure".
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

HTTPS = env.switch("JEOPARDY_HTTPS")
if HTTPS:
    SECURE_SSL_HOST = env.https_host("PUBLIC_URL")
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = YEAR_SECONDS
    SECURE_HSTS_INCLUDE_SUBDOMAINS = env.switch("JEOPARDY_HSTS_SUBDOMAINS", default=True)
    SECURE_HSTS_PRELOAD = SECURE_HSTS_INCLUDE_SUBDOMAINS
    # For `check --deploy`. Browsers go by the policy's frame-ancestors, which allows our frames.
    MIDDLEWARE.append("django.middleware.clickjacking.XFrameOptionsMiddleware")

_files = [
    "django.template.loaders.filesystem.Loader",
    "django.template.loaders.app_directories.Loader",
]
_loaders = [("rooms.screens.template_loader.Loader", _files)]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", _loaders)],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "jeopardy.sqlite3",
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            # Without fullfsync, which covers checkpoints too, macOS stops at the drive's cache.
            "init_command": "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL",
        },
    },
}
if _postgres := env.postgres("DATABASE_URL"):
    DATABASES["default"] = _postgres
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# What the processes of a cluster must agree on, but may forget: jobs, counters, the guests' link.
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
}
REDIS_URL = env.redis_url("REDIS_URL", has_postgres=bool(_postgres))
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [REDIS_URL],
        "KEY_PREFIX": "jeopardy",
        # With the default, pickle, whoever could write to Redis could run code here.
        "OPTIONS": {"serializer": json, "socket_timeout": 2, "socket_connect_timeout": 2},
    }

LANGUAGE_CODE = "en"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LANGUAGE_COOKIE_AGE = YEAR_SECONDS
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [translations.LOCALE_DIR]
TIME_ZONE = this_computer.time_zone()

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "jeopardy.assets.VersionedStorage"},
}
MEDIA_URL = "/media/"
MEDIA_ROOT = DATA_DIR / "media"

LOG_LEVEL = env.log_level("LOG_LEVEL")
_verbose = LOG_LEVEL in ("DEBUG", "INFO")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "class": "jeopardy.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "redacting", "level": LOG_LEVEL},
    },
    "root": {"handlers": ["stderr"], "level": LOG_LEVEL},
    "loggers": {
        # At DEBUG Django prints whole template contexts, with their tokens and answers.
        "django": {"handlers": [], "level": "INFO"},
        # A guest's mistyped address or stale form is not the host's problem.
        "django.request": {"level": "WARNING" if _verbose else "ERROR"},
        "django.security": {"level": "WARNING" if _verbose else "CRITICAL"},
    },
}


def _limit(name: str, default: int, least: int = 1) -> int:
    return env.number(f"JEOPARDY_{name}", default, least)


MB = 1024 * 1024
MAX_ROOMS = _limit("MAX_ROOMS", 200)
MAX_PHONES = _limit("MAX_PHONES", 300)
MAX_SEATS = _limit("MAX_SEATS", 300)
MAX_MESSAGE_BYTES = _limit("MAX_MESSAGE_BYTES", 4096)
MAX_MESSAGES_A_SECOND = _limit("MAX_MESSAGES_A_SECOND", 20)
# A full room may share one address: each phone, its second tab, and a socket that it has just lost.
MAX_CONNECTIONS = _limit("MAX_CONNECTIONS", 1000)
MAX_WRONG_CODES_A_MINUTE = _limit("MAX_WRONG_CODES_A_MINUTE", 30)
MAX_WRONG_PASSWORDS_A_MINUTE = _limit("MAX_WRONG_PASSWORDS_A_MINUTE", 10)
MAX_BODY_BYTES = _limit("MAX_BODY_BYTES", 8 * MB)
MAX_MEDIA_BYTES = _limit("MAX_MEDIA_BYTES", 1024 * MB)
# A linked file is held in memory while it arrives.
MAX_LINK_BYTES = _limit("MAX_LINK_BYTES", _limit("MAX_MEDIA_BYTES", 50 * MB))
MAX_CLIP_MINUTES = _limit("MAX_CLIP_MINUTES", 120)
MAX_WORK_BYTES = _limit("MAX_WORK_BYTES", 1536 * MB)
MAX_WORK_MINUTES = _limit("MAX_WORK_MINUTES", 60)
MAX_STALL_SECONDS = _limit("MAX_STALL_SECONDS", 45)
MAX_ARCHIVE_BYTES = _limit("MAX_ARCHIVE_BYTES", 2048 * MB)
MAX_UNPACKED_BYTES = _limit("MAX_UNPACKED_BYTES", 2048 * MB)
MAX_ARCHIVE_ENTRIES = _limit("MAX_ARCHIVE_ENTRIES", 10_000)
MAX_XML_BYTES = _limit("MAX_XML_BYTES", 32 * MB)
MAX_QUESTIONS = _limit("MAX_QUESTIONS", 20_000)
MAX_UNREAD_BYTES = _limit("MAX_UNREAD_BYTES", MB)
GRACE_MS = _limit("GRACE_MS", 120_000, least=0)
LEASE_MS = _limit("LEASE_MS", 5000, least=100)
SILENCE_MS = _limit("SILENCE_MS", 10_000)
IDLE_ROOM_DAYS = _limit("IDLE_ROOM_DAYS", 30)
MAX_TABLES = _limit("MAX_TABLES", 100)
IDLE_TABLE_MINUTES = _limit("IDLE_TABLE_MINUTES", 30)
TABLE_TOKEN_HOURS = _limit("TABLE_TOKEN_HOURS", 24)

DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES

TELEGRAM_BOT_TOKEN = env.matching(
    "TELEGRAM_BOT_TOKEN",
    r"[0-9]{1,18}:[A-Za-z0-9_-]+",
    "use the token from BotFather, such as 123456:ABC-def.",
)
TELEGRAM_APP_NAME = env.matching(
    "TELEGRAM_APP_NAME",
    r"[A-Za-z0-9_]{3,30}",
    "use only the app's short name: 3 to 30 of A-Z, a-z, 0-9 and _.",
)
TELEGRAM_API_URL = env.base_url("TELEGRAM_API_URL", "https://api.telegram.org")
TELEGRAM_SIGN_IN_HOURS = env.number("TELEGRAM_SIGN_IN_HOURS", 24)
if TELEGRAM_BOT_TOKEN:
    env.https_host("PUBLIC_URL", needed_by="TELEGRAM_BOT_TOKEN")

# Guests' accounts. Django's own backend stays the only one: a form turns the nickname into a user.
ACCOUNT_ADAPTER = "history.accounts.adapter.Adapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
# A whole party may share one address. The narrow limit comes first, so that what it refuses
# does not use up everybody's.
ACCOUNT_RATE_LIMITS = {
    "signup": f"{2 * MAX_PHONES}/m/ip",
    "login": f"{3 * MAX_PHONES}/m/ip",
    "login_failed": f"{MAX_WRONG_PASSWORDS_A_MINUTE}/m/key,{MAX_PHONES}/m/ip",
    "change_password": f"{MAX_WRONG_PASSWORDS_A_MINUTE}/m/user",
    "host_password": f"{MAX_WRONG_PASSWORDS_A_MINUTE}/m/ip",
    "request_login_code": f"5/15m/key,{MAX_PHONES}/15m/ip",
}

EMAIL_LINKS = env.together("EMAIL_URL", "EMAIL_FROM")
EMAIL_LINK_SITE = "jeopardy.access.site_url"
EMAIL_TIMEOUT = 10
if EMAIL_LINKS:
    vars().update(env.mail_server("EMAIL_URL"))
    DEFAULT_FROM_EMAIL = env.sender("EMAIL_FROM")

SOCIALACCOUNT_ADAPTER = "history.accounts.social.Adapter"
GOOGLE_SIGN_IN = env.together("GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET")
if GOOGLE_SIGN_IN:
    INSTALLED_APPS.append("allauth.socialaccount.providers.google")
    _google = {
        "client_id": env.text("GOOGLE_CLIENT_ID"),
        "secret": env.text("GOOGLE_CLIENT_SECRET"),
    }
    SOCIALACCOUNT_PROVIDERS = {
        "google": {"APP": _google, "SCOPE": ["openid"], "OAUTH_PKCE_ENABLED": True},
    }
