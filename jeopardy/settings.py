"""Django settings. docs/configuration.md lists what the environment can change."""

from pathlib import Path

import environ

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
ASSETS_DIR = PACKAGE_DIR.parent
DATA_DIR = Path(env.str("JEOPARDY_DATA", default=str(ASSETS_DIR)))

SECRET_KEY = "to be generated into the data folder"
DEBUG = False
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "jeopardy",
    "rooms",
    "history",
    "games",
    "packs",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "jeopardy.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "jeopardy.sqlite3",
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    },
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
MEDIA_URL = "/media/"
MEDIA_ROOT = DATA_DIR / "media"


def _limit(name: str, default: int) -> int:
    return int(env.int(f"JEOPARDY_{name}", default=default))


MB = 1024 * 1024
MAX_ROOMS = _limit("MAX_ROOMS", 200)
MAX_PHONES = _limit("MAX_PHONES", 100)
MAX_SEATS = _limit("MAX_SEATS", 40)
MAX_MESSAGE_BYTES = _limit("MAX_MESSAGE_BYTES", 4096)
MAX_MESSAGES_A_SECOND = _limit("MAX_MESSAGES_A_SECOND", 20)
MAX_WRONG_CODES_A_MINUTE = _limit("MAX_WRONG_CODES_A_MINUTE", 30)
MAX_BODY_BYTES = _limit("MAX_BODY_BYTES", 8 * MB)
MAX_MEDIA_BYTES = _limit("MAX_MEDIA_BYTES", 50 * MB)
MAX_ARCHIVE_BYTES = _limit("MAX_ARCHIVE_BYTES", 512 * MB)
MAX_UNPACKED_BYTES = _limit("MAX_UNPACKED_BYTES", 2048 * MB)
MAX_ARCHIVE_ENTRIES = _limit("MAX_ARCHIVE_ENTRIES", 10_000)
MAX_XML_BYTES = _limit("MAX_XML_BYTES", 32 * MB)
MAX_QUESTIONS = _limit("MAX_QUESTIONS", 20_000)
MAX_UNREAD_BYTES = _limit("MAX_UNREAD_BYTES", MB)
SILENCE_MS = _limit("SILENCE_MS", 10_000)
IDLE_ROOM_DAYS = _limit("IDLE_ROOM_DAYS", 30)
