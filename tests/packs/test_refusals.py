"""Bad input gets one clear message, and leaves no rows or files."""

import errno
from contextlib import suppress
from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from django.db import OperationalError
from django.db.models import QuerySet

from packs import models
from packs.draft import Refused
from tests.packs.reading import import_file
from tests.packs.sample_packs import image_xml, package_xml, picture, question_xml, write_siq

pytestmark = pytest.mark.django_db

FILES = {"Images/a.png": picture(), "Images/b.png": picture(colour="blue")}
SVOYAK = '{"rounds": [{"themes": [{"questions": [{"text": "Who?", "answer": "Me"}]}]}]}'
XML = package_xml(question_xml(image_xml("a.png")) + question_xml(image_xml("b.png")))


@pytest.fixture
def refusal(stored_files):
    def refused(path):
        with pytest.raises(Refused) as caught:
            import_file(path)
        assert models.Pack.including_partial.count() == 0
        assert models.Question.objects.count() == 0
        assert stored_files() == []
        return str(caught.value)

    return refused


def test_a_file_that_is_not_there(refusal, tmp_path):
    assert "cannot be read: No such file" in refusal(tmp_path / "absent.siq")


@pytest.mark.parametrize("length", [0, 3, 300])
def test_a_file_that_is_not_a_whole_zip(refusal, tmp_path, length):
    path = write_siq(tmp_path, XML, FILES)
    path.write_bytes(path.read_bytes()[:length])

    assert "not a zip archive, or is cut short" in refusal(path)


@pytest.mark.parametrize(
    ("xml", "files", "cause"),
    [
        (None, FILES, "no content.xml"),
        ("<package><rounds>", {}, "not valid XML: no element found: line 1"),
        ('<?xml version="1.0" encoding="none"?><package/>', {}, "not valid XML"),
        ("<html/>", {}, "holds no package"),
        ('<!DOCTYPE p [<!ENTITY a "b">]><package name="&a;"/>', {}, "declares XML entities"),
        (XML, {"Texts/authors.xml": "<Authors"}, "“Texts/authors.xml” is not valid XML"),
        (XML, {"Images/../../a.png": "x"}, "leads out of the archive"),
        (XML, {"..%5Ca.png": "x"}, "leads out of the archive"),
    ],
)
def test_a_bad_archive(refusal, tmp_path, xml, files, cause):
    assert cause in refusal(write_siq(tmp_path, xml, files))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"rounds":\n [}', "is not valid JSON: see line 2, column 3"),
        ("[" * 100_000, "is not valid JSON"),
        ('{"title": "\\ud800", "rounds": []}', "is not valid JSON"),
        ('{"name": "left-pad"}', "No questions were found"),
        ("[]", "No questions were found"),
        ('{"rounds": []}', "No questions were found"),
        ('{"rounds": [], "title": "A", "title": "B"}', "“title” is given twice"),
        (f'[{SVOYAK}, {{"rounds": 7}}]', "`$[1].rounds`"),
        ('{"format": "jeopardy-pack", "version": 2, "packs": 1}', "version 2 of the format"),
        (
            '{"format": "jeopardy-pack", "version": 1, "pack": {"difficulty": 99999999999}}',
            "“difficulty” is out of range",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_bad_json(refusal, tmp_path, text, cause):
    path = tmp_path / "pack.json"
    path.write_text(text)

    assert cause in refusal(path)


def test_a_file_in_no_known_layout(refusal, tmp_path):
    path = tmp_path / "owl.png"
    path.write_bytes(picture())

    assert "owl.png" in refusal(path)


def test_a_refusal_uses_the_name_that_the_host_knows(tmp_path):
    (tmp_path / "upload-1").write_text("<html>")

    with pytest.raises(Refused, match=r"“Zoo\.siq” is not a pack"):
        import_file(tmp_path / "upload-1", "Zoo.siq")


def test_a_later_pack_that_fails_takes_the_earlier_ones_with_it(refusal, tmp_path, monkeypatch):
    path = tmp_path / "packs.json"
    path.write_text(f'[{{"rounds": []}}, {SVOYAK}]')

    def insert_on_a_full_disk(self, rows):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(QuerySet, "bulk_create", insert_on_a_full_disk)

    assert "disk is full" in refusal(path)


def test_an_unusual_compression(refusal, tmp_path):
    assert "unusual compression" in refusal(write_siq(tmp_path, XML, compression=ZIP_BZIP2))


def test_a_password(refusal, tmp_path):
    path = write_siq(tmp_path, XML)
    data = bytearray(path.read_bytes())
    data[data.index(b"PK\x01\x02") + 8] |= 1
    path.write_bytes(data)

    assert refusal(path) == "The archive is protected by a password."


@pytest.mark.parametrize(
    "limit",
    [
        *("MAX_ARCHIVE_BYTES", "MAX_UNPACKED_BYTES", "MAX_ARCHIVE_ENTRIES"),
        *("MAX_XML_BYTES", "MAX_QUESTIONS"),
    ],
)
def test_a_limit_is_named(refusal, tmp_path, settings, limit):
    setattr(settings, limit, 1)

    assert f"JEOPARDY_{limit} changes it" in refusal(write_siq(tmp_path, XML, FILES))


def test_a_damaged_file_takes_the_copied_ones_with_it(refusal, tmp_path):
    path = write_siq(tmp_path, XML, FILES, ZIP_STORED)
    second = FILES["Images/b.png"]
    path.write_bytes(path.read_bytes().replace(second, second[:-1] + b"!"))

    assert refusal(path) == "The archive is damaged: “Images/b.png” cannot be unpacked."


def test_a_disk_that_fills_among_the_files(refusal, tmp_path, monkeypatch, stored_files):
    path = write_siq(tmp_path, XML, FILES)
    real_open = Path.open

    def open_until_full(self, *args, **kwargs):
        if stored_files():
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(self, *args, **kwargs)

    monkeypatch.setattr(Path, "open", open_until_full)

    assert refusal(path) == "The pack could not be saved: No space left on device."


def test_a_disk_that_fills_among_the_rows(refusal, tmp_path, monkeypatch):
    real_insert = QuerySet.bulk_create

    def insert_until_full(self, rows):
        assert not models.Pack.objects.exists(), "a half-written pack is on show"
        if self.model is models.Item:
            raise OperationalError("database or disk is full")
        return real_insert(self, rows)

    monkeypatch.setattr(QuerySet, "bulk_create", insert_until_full)

    assert "disk is full" in refusal(write_siq(tmp_path, XML, FILES))


def test_a_mangled_file_is_imported_or_refused(tmp_path):
    path = write_siq(tmp_path, XML, FILES)
    whole = path.read_bytes()
    random = Random(1)
    imported = 0

    for _attempt in range(400):
        data = bytearray(whole)
        for _byte in range(random.randint(1, 3)):
            data[random.randrange(len(data))] = random.choice([0, 255, random.randrange(256)])
        path.write_bytes(data)
        with suppress(Refused):
            import_file(path)
            imported += 1

    assert 0 < imported < 400
    assert models.Pack.including_partial.count() == imported
