"""Files in the layouts that hosts already have."""

import json

import pytest
from django.core.management import CommandError, call_command
from lxml import html

from packs import draft, models
from packs.rows_to_draft import to_draft
from tests.packs.reading import read
from tests.packs.uploading import bring_in, send
from tests.shared import shared_file

READ = [
    *("aiken.txt", "anki.txt", "blooket.csv", "calc.ods", "chgkdb.txt", "chgksuite.4s"),
    *("choices.csv", "clonejson.json", "entities.csv", "excel97.xls", "headerless.csv"),
    *("jarchive200k.csv", "jarchivejson.json", "jeopardylabs.html", "kahoot.xlsx"),
    *("namedthemes.json", "opentdb.json", "quizizz.csv", "quizlet.txt", "sitext.txt"),
    *("triple.tsv", "word.docx"),
]
BINARY = (".ods", ".xls", ".xlsx", ".docx")
REFUSED = {"gift.gift": "GIFT", "siquester.yaml": "YAML", "slides.pptx": "PowerPoint"}


def expected_questions():
    return json.loads(shared_file("layouts/expected.json").read_bytes())


def assert_as_expected(pack, name):
    """A null theme or price is one that the file does not give."""
    expected = expected_questions()[name]
    found = []
    for ((round_index, theme, _index), question), wanted in zip(
        draft.places(pack), expected, strict=True
    ):
        options = {option.label: option.content[0].text for option in question.options}
        facts = {
            "theme": pack.rounds[round_index].themes[theme].name,
            "price": question.price,
            "question": question.content[0].text,
            "answers": [options.get(answer, answer) for answer in question.right],
            "options": list(options.values()),
            "final": pack.rounds[round_index].final,
        }
        found.append({key: None if wanted[key] is None else facts[key] for key in wanted})
    assert found == expected


def as_offered(preview):
    """What the page sends for its tables when the host changes nothing."""
    return [
        "heading:" * bool(table.xpath(".//input/@checked"))
        + ",".join(table.xpath(".//option[@selected]/@value"))
        for table in html.fromstring(preview).xpath("//*[@data-table]")
    ]


def test_no_sample_is_passed_over():
    assert sorted([*READ, *REFUSED]) == sorted(expected_questions())


@pytest.mark.django_db(transaction=True)
def test_every_sample_through_the_command(capsys):
    for name in READ:
        call_command("import_pack", shared_file(f"layouts/{name}"), "--json")

        result = json.loads(capsys.readouterr().out)
        assert result["playable"], name
        assert_as_expected(to_draft(models.Pack.objects.get(pk=result["id"])), name)
    for name, cause in REFUSED.items():
        with pytest.raises(CommandError, match=cause):
            call_command("import_pack", shared_file(f"layouts/{name}"))


@pytest.mark.django_db(transaction=True)
def test_every_sample_through_the_import_page(admin_client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    admin_client.defaults["HTTP_HOST"] = "localhost"

    for name in [*READ, *REFUSED]:
        upload_id = send(admin_client, name, shared_file(f"layouts/{name}").read_bytes())
        state = bring_in(admin_client, upload_id)
        if name in REFUSED:
            assert REFUSED[name] in state["error"]
            continue
        bring_in(admin_client, upload_id, confirmed="yes", columns=as_offered(state["preview"]))
        assert_as_expected(to_draft(models.Pack.objects.get(source_name=name)), name)


@pytest.mark.parametrize("name", [name for name in READ if not name.endswith(BINARY)])
@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r"), ("cp1251", "\n")]
)
def test_a_sample_saved_another_way_gives_the_same(name, encoding, end):
    text = shared_file(f"layouts/{name}").read_text(encoding="utf-8")

    assert_as_expected(read(text.replace("\n", end).encode(encoding), name).pack, name)
