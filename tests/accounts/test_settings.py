import os
import re
import runpy
import sys
from unittest import mock

import pytest

import jeopardy.settings
from jeopardy.environment import BadSetting
from tests.server import Server

MAIL = {"EMAIL_URL": "smtp://127.0.0.1", "EMAIL_FROM": "Викторина <quiz@example.com>"}
GOOGLE = {"GOOGLE_CLIENT_ID": "client", "GOOGLE_CLIENT_SECRET": "swordfish"}


def read_settings(**variables):
    with mock.patch.dict(os.environ, dict.fromkeys(MAIL | GOOGLE, "") | variables):
        return runpy.run_path(jeopardy.settings.__file__)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, "") for name in MAIL | GOOGLE),
        ("EMAIL_URL", "https://quiz:swordfish@127.0.0.1"),
        ("EMAIL_URL", "smtp://quiz:swordfish@"),
        ("EMAIL_URL", "smtp://quiz:swordfish@127.0.0.1:port"),
        ("EMAIL_URL", "smtp://quiz:swordfish@127.0.0.1?tls=1"),
        ("EMAIL_URL", "smtp://аня:swordfish@127.0.0.1"),
        ("EMAIL_FROM", "Quiz night"),
        ("EMAIL_FROM", "quiz@example.com\nBcc: b@example.com"),
    ],
)
def test_a_bad_or_missing_setting_is_named_in_one_line_without_its_password(name, value):
    with pytest.raises(BadSetting) as refusal:
        read_settings(**MAIL | GOOGLE | {name: value})

    assert re.fullmatch(rf"{name}: .+\.", str(refusal.value))
    assert "swordfish" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp://127.0.0.1:2525", (2525, None, None, False, False)),
        ("smtp+tls://a%40b.c:p%2Fw@127.0.0.1", (587, "a@b.c", "p/w", True, False)),
        ("smtp+ssl://a+b:007@127.0.0.1/", (465, "a+b", "007", False, True)),
    ],
)
def test_the_mail_servers_address_is_taken_apart(url, expected):
    values = read_settings(**MAIL | {"EMAIL_URL": url})

    parts = ("PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")
    assert tuple(values.get(f"EMAIL_{part}", False) for part in parts) == expected


def test_googles_libraries_load_only_for_google_and_the_tables_are_the_same(tmp_path):
    script = """
import sys
from django.db.migrations.loader import MigrationLoader
from django.urls import reverse
reverse("home")
print(sorted({"requests", "jwt"} & set(sys.modules)))
print(sorted(MigrationLoader(None).disk_migrations))
"""

    def report(variables):
        site = Server(tmp_path, [sys.executable, "manage.py"], env=variables)
        return site.run("shell", "--no-imports", "-c", script).stdout.splitlines()

    plain, with_google = report(dict.fromkeys(GOOGLE, "")), report(GOOGLE)

    assert plain[0] == "[]"
    assert "requests" in with_google[0]
    assert plain[1] == with_google[1]
