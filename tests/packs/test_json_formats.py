"""Our JSON and zip, and Svoyak's JSON. The version-1 fixtures must open in every later release."""

import json
from pathlib import Path

import pytest
from django.core.management import call_command

from packs import draft, formats, models
from packs.report import report
from packs.rows_to_draft import to_draft
from tests.packs.reading import import_file
from tests.packs.sample_packs import picture, words

pytestmark = pytest.mark.django_db

FIXTURES = Path(__file__).parent / "fixtures"
OURS = (FIXTURES / "version-1.json").read_text(encoding="utf-8")
SVOYAK = (FIXTURES / "svoyak.json").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        path = tmp_path / "upload"
        path.write_bytes(text.encode(encoding))
        with formats.read(path) as source:
            return source

    return read_text


def questions(pack):
    return [question for _place, question in draft.places(pack)]


@pytest.mark.parametrize("name", ["version-1.json", "version-1.zip"])
def test_version_1_opens(name, media_root):
    row = import_file(FIXTURES / name)
    pack = to_draft(row)
    owl, cat, final = questions(pack)

    assert (pack.title, pack.tags, pack.info.authors) == ("Птицы", ("природа",), ("Аня",))
    assert [pack_round.final for pack_round in pack.rounds] == [False, True]
    assert (owl.right, owl.wrong) == (("Сова", "Неясыть"), ("Филин",))
    assert cat.cat == draft.Cat(theme="Числа", minimum=100, maximum=500, step=200, told="after")
    assert cat.options[1] == draft.Option(label="B", content=words("Три"))
    assert final.right == ("Колибри",)
    assert not row.notes.exists()
    if name.endswith(".zip"):
        assert (media_root / owl.content[1].file).read_bytes().startswith(b"\x89PNG")
    else:
        assert [str(line) for line in report(row).lines] == [
            "Разминка · Ночные · 100: The file “сова.png” is missing."
        ]


@pytest.mark.parametrize(
    ("text", "reference"), [(OURS, "media/0001.png"), (SVOYAK, "/uploads/sea/1.png")], ids=["", ""]
)
def test_a_reference_is_never_opened_as_a_local_path(text, reference, tmp_path, media_root):
    local = media_root / "packs" / "owl.png"
    local.parent.mkdir(parents=True)
    local.write_bytes(picture())
    path = tmp_path / "pack.json"

    for spelling in (local.as_posix(), "packs/owl.png"):
        path.write_text(text.replace(reference, spelling), encoding="utf-8")
        assert report(import_file(path)).groups[0].key == "missing"
    assert not models.MediaFile.objects.exists()


def test_a_svoyak_pack_arrives_whole(read):
    source = read(SVOYAK)
    crab, cat, auction, final = questions(source.pack)

    assert (source.format, source.needs_preview, source.notes) == ("Svoyak JSON", False, [])
    assert source.pack.info == draft.Info(authors=("Боря",), comment="Для отпуска")
    assert source.pack.date == "2026-09-21"
    assert source.pack.rounds[0].themes[0].info.comment == "Всё солёное"
    assert crab.content == (
        draft.Item(text="Кто на фото?", with_next=True),
        draft.Item(kind="image", name="/uploads/sea/1.png"),
    )
    assert crab.right == ("Краб", "Крабик")
    assert cat.cat == draft.Cat(theme="Счёт", minimum=200, maximum=200, may_keep=True)
    assert cat.info.host_comment == "Можно словами."
    assert (auction.kind, auction.answer_content[0].url) == ("auction", "https://example.org/a.mp3")
    assert (source.pack.rounds[1].final, final.right) == (True, ("Марианская",))


@pytest.mark.parametrize("text", [OURS, SVOYAK], ids=["ours", "svoyak"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_json_saved_by_an_editor_reads_the_same(read, text, encoding):
    assert read("\r\n" + text.replace("\n", "\r\n"), encoding).pack == read(text).pack


def test_comments_last_commas_and_a_code_fence_are_forgiven(read):
    text = SVOYAK.replace("Краб", "a,] /* b */ // c")
    typed = text.replace('"rounds": [', '"rounds": [ /* one */').replace(
        "}]}]}],", "},]}]},], // x"
    )

    assert read(f"```json\n{typed}```\n").pack == read(text).pack


def test_a_svoyak_date_may_be_in_seconds(read):
    assert read(SVOYAK.replace("1790000000000", "1790000000")).pack.date == "2026-09-21"


def test_quotes_around_numbers_do_not_matter(read):
    loose = SVOYAK.replace('"8"', "8").replace('"price": 100', '"price": "100"')

    assert read(loose).pack == read(SVOYAK).pack


@pytest.mark.parametrize("text", [OURS, SVOYAK], ids=["ours", "svoyak"])
def test_an_unknown_field_is_named_once(read, text):
    source = read(text.replace('"questions":', '"colour": "red", "questions":'))

    [note] = source.notes
    assert note.message.endswith("rounds.themes.colour” was left out.")


@pytest.mark.django_db(transaction=True)
def test_every_pack_of_an_array_is_imported(tmp_path, capsys):
    path = tmp_path / "bundle.json"
    path.write_text(f"[{SVOYAK}, {SVOYAK.replace('Море', 'Океан')}]", encoding="utf-8")

    call_command("import_pack", path, "--json")

    sea, ocean = models.Pack.objects.order_by("pk")
    result = json.loads(capsys.readouterr().out)
    assert (result["id"], result["title"], result["ids"]) == (sea.pk, "Море", [sea.pk, ocean.pk])
    assert (ocean.title, len(questions(to_draft(ocean)))) == ("Океан", 4)
