"""Real packs, imported and read back, against an independent record of what they hold."""

import json
from collections import Counter

import pytest

from packs import draft
from packs.exporting import export
from packs.rows_to_draft import to_draft
from tests.packs.comparing import assert_valid_siq, with_bytes
from tests.packs.reading import import_file
from tests.shared import shared_file

PACKS = [
    "synthetic-odd",
    *("v3-authors", "v3-brackets", "v3-cats", "v3-plain", "v3-unsorted"),
    *("v4-demo", "v4-names", "v4-sparse"),
    *("v5-authors", "v5-cats", "v5-demo", "v5-demo-2023", "v5-demo-en", "v5-names"),
]
CAT_TYPES = {"after": "secret", "before": "secretPublicPrice", "no_question": "secretNoQuestion"}


def filled(record):
    return {key: value for key, value in record.items() if value or key == "price"}


def info_record(info):
    return {
        "authors": list(info.authors),
        "sources": list(info.sources),
        "comment": info.comment,
        "host_comment": info.host_comment,
    }


def texts(content):
    return [item.text for item in content if item.kind in draft.WORDS]


def media(content):
    return [item for item in content if item.kind not in draft.WORDS]


def file_record(item):
    status = "present" if item.file else "external" if item.url else "missing"
    return {"ref": item.name or item.url, "status": status}


def question_record(question):
    if question.gap:
        return {"price": -1, "placeholder": True}
    parts = [("question", question.content), ("answer", question.answer_content)]
    parts += [("option", option.content) for option in question.options]
    record = {
        "price": question.price,
        "kind": question.kind,
        "type": question.other_kind,
        "right": list(question.right),
        "wrong": list(question.wrong),
        "text": texts(question.content),
        "answer_text": texts(question.answer_content),
        "q_media": Counter(item.kind for item in media(question.content)),
        "a_media": Counter(item.kind for item in media(question.answer_content)),
        "media": [
            {"in": part, "kind": item.kind, **file_record(item)}
            for part, content in parts
            for item in media(content)
        ],
        "options": len(question.options),
        "option_text": {option.label: texts(option.content) for option in question.options},
        "answer_type": question.answer_kind != "text" and question.answer_kind,
        "deviation": question.deviation,
        "answer_seconds": question.answer_ms / 1000,
        **info_record(question.info),
    }
    if cat := question.cat:
        prices = [cat.minimum, cat.maximum, cat.step]
        record["cat"] = {"theme": cat.theme, "price": prices, "self": cat.may_keep}
        record["type"] = CAT_TYPES[cat.told]
    return filled(record)


def comparable(expected):
    """Drops what tells how the file spelled a thing, and not what it holds."""
    expected.pop("sigame_differs", None)
    if expected.get("kind") not in ("cat", "other"):
        expected.pop("type", None)
    for reference in expected.get("media", []):
        reference.pop("lenient", None)
    for key in ("deviation", "answer_seconds"):
        expected[key] = float(expected.get(key, 0))
    return filled(expected)


def expectations():
    return json.loads(shared_file("siq/expected.json").read_text(encoding="utf-8"))


def test_every_recorded_pack_is_checked():
    assert sorted(expectations()) == sorted(f"{name}.siq" for name in PACKS)


@pytest.mark.django_db
@pytest.mark.parametrize("name", PACKS)
def test_pack_matches_its_record_before_and_after_an_export(name, tmp_path):
    row = import_file(shared_file(f"siq/{name}.siq"))
    assert_matches_record(row, name)
    unused = row.notes.filter(message__startswith="No question uses")
    assert unused.count() == expectations()[f"{name}.siq"]["totals"]["unused_files"]

    export(row, tmp_path / "again.siq")
    again = import_file(tmp_path / "again.siq")

    assert_valid_siq(tmp_path / "again.siq")
    assert_matches_record(again, name)
    assert with_bytes(to_draft(again)) == with_bytes(to_draft(row))
    assert not again.notes.exists()


def assert_matches_record(row, name):
    expected = expectations()[f"{name}.siq"]
    totals = expected.pop("totals")
    del expected["version"]
    pack = to_draft(row)

    for pack_round, expected_round in zip(pack.rounds, expected.pop("rounds"), strict=True):
        themes = zip(pack_round.themes, expected_round.pop("themes"), strict=True)
        for theme, expected_theme in themes:
            for question, record in zip(
                theme.questions, expected_theme.pop("questions"), strict=True
            ):
                assert question_record(question) == comparable(record)
            assert filled({"name": theme.name, **info_record(theme.info)}) == filled(expected_theme)
        heading = {"name": pack_round.name, "final": pack_round.final}
        assert filled(heading | info_record(pack_round.info)) == filled(expected_round)
    heading = {"title": pack.title, "logo": pack.logo and file_record(pack.logo)}
    assert filled(heading | info_record(pack.info)) == expected
    assert len(list(draft.places(pack))) == totals["questions"]
