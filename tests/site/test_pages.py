import logging
import os
import re
import sys
from gettext import GNUTranslations

import pytest
from django.template.loader import render_to_string

from jeopardy import access, this_computer, translations
from jeopardy.logs import RedactingFormatter


def test_home_page_links_to_everything(guest):
    links = set(re.findall(r'<a [^>]*href="([^"]+)"', guest.get("/").text))

    assert links >= {"/host", "/join", "/board", "/history", "/editor"}


def test_pages_allow_no_inline_code_and_name_their_own_sockets(guest):
    response = guest.get("/", headers={"Host": "quiz.local:8000"})
    policy = dict(rule.split(" ", 1) for rule in response["Content-Security-Policy"].split("; "))

    assert policy["script-src"] == policy["style-src"] == policy["frame-ancestors"] == "'self'"
    assert policy["connect-src"] == "'self' ws://quiz.local:8000 wss://quiz.local:8000"
    assert response["Referrer-Policy"] == "same-origin"


def test_malformed_host_header_gets_our_page_and_stays_out_of_the_policy(guest):
    response = guest.get("/", headers={"Host": "a; script-src *"})

    assert response.status_code == 400
    assert "That did not come through" in response.text
    assert response["Content-Security-Policy"].endswith("connect-src 'self'")


@pytest.mark.parametrize("path", ["/host", "/join", "/board", "/history"])
def test_typed_trailing_slash_is_forgiven(host, path):
    assert host.get(f"{path}/?page=2").url == f"{path}?page=2"


@pytest.mark.parametrize("path", ["/nowhere", "/nowhere/", "/static/none.css", "/media/rooms/"])
def test_unknown_address_gets_our_page(guest, path):
    response = guest.get(path)

    assert response.status_code == 404
    assert "No such page" in response.text


def test_error_page_renders_with_no_request_or_database():
    assert "Something broke" in render_to_string("500.html")


def test_logs_hold_no_keys_or_tokens():
    try:
        raise ValueError("/ws/ABCD?token=seat-secret&role=phone")
    except ValueError:
        failure = sys.exc_info()
    arguments = (access.host_key_path(),)
    record = logging.LogRecord("django", logging.ERROR, "", 0, "Error: %s", arguments, failure)

    lines = RedactingFormatter().format(record).splitlines()

    assert lines[0] == "Error: /host/key/[hidden]"
    assert lines[-1] == "ValueError: /ws/ABCD?token=[hidden]&role=phone"


def compile_russian(locale_dir, text, changed_at=0):
    source = locale_dir / "ru" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True, exist_ok=True)
    source.write_text(text, encoding="utf-8")
    os.utime(source, (changed_at, changed_at))
    translations.compile_stale(locale_dir)
    with source.with_suffix(".mo").open("rb") as compiled:
        return GNUTranslations(compiled)


def test_catalogue_is_compiled_again_whenever_its_source_changes(tmp_path):
    first = compile_russian(tmp_path, 'msgid "Yes"\nmsgstr "Да"', changed_at=2000)
    second = compile_russian(tmp_path, 'msgid "Yes"\nmsgstr "Ага"', changed_at=1000)

    assert (first.gettext("Yes"), second.gettext("Yes")) == ("Да", "Ага")


def test_catalogue_with_a_blank_language_keeps_its_plural_rule(tmp_path):
    russian = compile_russian(
        tmp_path,
        r"""
        msgid ""
        msgstr ""
        "Language: \n"
        "Content-Type: text/plain; charset=UTF-8\n"
        "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\n"

        msgid "cat"
        msgid_plural "cats"
        msgstr[0] "кот"
        msgstr[1] "кота"
        msgstr[2] "котов"
        """,
    )

    assert [russian.ngettext("cat", "cats", n) for n in (1, 2, 5)] == ["кот", "кота", "котов"]


def test_checkout_is_its_own_data_folder(monkeypatch):
    monkeypatch.delenv("JEOPARDY_DATA")

    assert (this_computer.data_dir() / "manage.py").is_file()
