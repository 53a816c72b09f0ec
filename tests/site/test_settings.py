import re
import runpy
from pathlib import Path

import pytest

from jeopardy.environment import BadSetting
from tests.services import free_port

ROOT = Path(__file__).resolve().parents[2]
HTTPS = {"JEOPARDY_HTTPS": "1", "PUBLIC_URL": "https://quiz.example.com"}
POSTGRES = {"DATABASE_URL": "postgres://quiz:swordfish@127.0.0.1/quiz"}
BAD = [
    ("JEOPARDY_REMOTE_ADMIN", "maybe", {}),
    ("JEOPARDY_HTTPS", "2", {}),
    ("JEOPARDY_HSTS_SUBDOMAINS", "some", HTTPS),
    ("JEOPARDY_MAX_ROOMS", "many", {}),
    ("JEOPARDY_MAX_ROOMS", "0", {}),
    ("JEOPARDY_GRACE_MS", "-1", {}),
    ("JEOPARDY_MAX_BODY_BYTES", "8\nMB", {}),
    ("JEOPARDY_LEASE_MS", "5", {}),
    ("LOG_LEVEL", "loud", {}),
    ("JEOPARDY_SECRET_KEY", "swordfish", {}),
    ("JEOPARDY_TRUSTED_PROXIES", "10.0.0.1, nginx", {}),
    ("ALLOWED_HOSTS", "https://quiz.example.com", {}),
    ("ALLOWED_HOSTS", "quiz.example.com:8000", {}),
    ("ALLOWED_HOSTS", "*.example.com", {}),
    ("JEOPARDY_ALLOWED_ORIGINS", "quiz.example.com", {}),
    ("JEOPARDY_ALLOWED_ORIGINS", "https://*.example.com", {}),
    ("JEOPARDY_ALLOWED_ORIGINS", "https://quiz.example.com/join", {}),
    ("PUBLIC_URL", "", HTTPS),
    ("PUBLIC_URL", "http://quiz.example.com", HTTPS),
    ("DATABASE_URL", "mysql://quiz:swordfish@127.0.0.1/quiz", {}),
    ("DATABASE_URL", "postgres://quiz:swordfish@127.0.0.1", {}),
    ("DATABASE_URL", "postgres://quiz:swordfish@127.0.0.1:port/quiz", {}),
    ("REDIS_URL", "http://:swordfish@127.0.0.1", POSTGRES),
    ("REDIS_URL", "redis://:swordfish@127.0.0.1", {}),
]


@pytest.fixture
def read(monkeypatch):
    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "jeopardy" / "settings.py"))

    return read


@pytest.mark.parametrize(("name", "value", "others"), BAD)
def test_a_bad_setting_is_named_in_one_line_that_repeats_no_password(read, name, value, others):
    with pytest.raises(BadSetting) as refusal:
        read(**{**others, name: value})

    assert re.fullmatch(rf"{name}: .+\.", str(refusal.value))
    assert "swordfish" not in str(refusal.value)


@pytest.mark.parametrize("command", ["serve", "check", "--help"])
def test_the_command_prints_that_line_and_nothing_else(server, command):
    server.env["LOG_LEVEL"] = "loud"

    result = server.run(command, check=False)

    assert result.returncode == 1
    assert re.fullmatch(r"LOG_LEVEL: use one of DEBUG, .*\n", result.stdout + result.stderr)


def test_a_database_that_does_not_answer_is_one_line_too(server):
    server.env["DATABASE_URL"] = f"postgres://quiz:swordfish@127.0.0.1:{free_port()}/quiz"

    result = server.run("host_link", check=False)

    assert result.returncode == 1
    assert re.fullmatch(r"DATABASE_URL: cannot connect: .+\n", result.stderr)
    assert "swordfish" not in result.stderr


def test_origins_are_read_as_a_browser_would_send_them(read):
    values = read(JEOPARDY_ALLOWED_ORIGINS="https://Quiz.Example.com:443/, http://quiz.lan:8080")

    assert values["CSRF_TRUSTED_ORIGINS"] == ["https://quiz.example.com", "http://quiz.lan:8080"]


def test_every_kind_of_name_that_can_match_is_taken(read):
    names = ["Quiz.example.com", ".example.com", "203.0.113.7", "2001:db8::7", "*"]

    assert read(ALLOWED_HOSTS=",".join(names))["PUBLIC_HOSTS"] == names


def test_django_s_deployment_check_is_clean_behind_https_with_nothing_silenced(server):
    server.env |= HTTPS

    result = server.run("check", "--deploy", "--fail-level", "DEBUG")

    assert result.stdout == "System check identified no issues (0 silenced).\n"


def test_subdomains_can_be_left_out_of_hsts(read):
    values = read(**HTTPS, JEOPARDY_HSTS_SUBDOMAINS="0")

    assert values["SECURE_HSTS_SECONDS"] > 0
    assert not values["SECURE_HSTS_INCLUDE_SUBDOMAINS"]
    assert not values["SECURE_HSTS_PRELOAD"]
