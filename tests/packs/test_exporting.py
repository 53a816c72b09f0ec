import cProfile
import errno
import json
import re
import shutil
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

import pytest
from django.core.management import CommandError, call_command

from packs import draft, media
from packs.draft import Refused
from packs.exporting import FORMATS, export, losses
from packs.importing import store
from packs.report import report
from packs.rows_to_draft import to_draft
from tests.packs.comparing import assert_valid_siq
from tests.packs.reading import import_file
from tests.packs.sample_packs import pack_of, picture, question, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def owl():
    stored = media.save(BytesIO(picture()), "", "image")
    return draft.Item(kind="image", file=stored.path, name="сова 1.jpeg")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_a_siq_is_spelled_as_sigame_needs(owl, folder):
    cat = question(kind="cat", price=300, content=(draft.Item(text="Who?", duration_ms=8000), owl))
    pack = pack_of(cat, question(kind="no_risk"), draft.Question(gap=True))

    assert export(store(pack), folder / "zoo.siq") == []

    with ZipFile(folder / "zoo.siq") as archive:
        assert archive.namelist() == ["content.xml", "Images/0001.png"]
        assert archive.getinfo("Images/0001.png").compress_type == ZIP_STORED
        xml = archive.read("content.xml").decode()
    assert re.findall(r"<question .*?>", xml) == [
        '<question price="300" type="secretPublicPrice">',
        '<question price="100" type="noRisk">',
        '<question price="-1">',
    ]
    assert '<package name="Zoo" version="5" xmlns=' in xml
    assert '<numberSet minimum="300" maximum="300" step="0">' in xml
    assert '<item duration="00:00:08">' in xml
    assert "/>" not in xml
    assert "<info" not in xml


def test_what_a_siq_cannot_hold_is_named_and_the_rest_is_valid(folder):
    odd = question(price=-1, content=words("Who\x0bis\x00it?"), answer_ms=1400)

    lost = export(store(pack_of(odd, odd)), folder / "zoo.siq")

    assert lost == [
        "The price −1, which means an empty cell in SIGame, becomes 0. (2 questions)",
        "Times are rounded to whole seconds. (2 questions)",
        "Control characters, which XML forbids, become spaces.",
    ]
    changed = question(price=0, content=words("Who is it?"), answer_ms=1000)
    assert to_draft(import_file(folder / "zoo.siq")) == pack_of(changed, changed)
    assert_valid_siq(folder / "zoo.siq")


def test_a_missing_file_does_not_take_anothers_place(owl, folder):
    lost = draft.Item(kind="image", name="0001.png")
    export(store(pack_of(question(content=(lost, owl)))), folder / "zoo.siq")

    [(_place, again)] = draft.places(to_draft(import_file(folder / "zoo.siq")))

    assert again.content[0] == lost


def test_losses_are_those_of_this_very_pack(owl):
    assert losses(pack_of(question()), ".json") == []
    assert losses(pack_of(question(content=(owl,))), ".zip") == []
    assert losses(pack_of(question(content=(owl, owl))), ".JSON") == [
        "1 media file is left out, and only its name is kept. A .zip holds media."
    ]


@pytest.mark.parametrize("extension", FORMATS)
def test_each_format_is_known_again_without_its_extension(extension, folder):
    path = folder / f"zoo{extension}"
    export(store(pack_of(question(), question(price=200))), path)

    again = to_draft(import_file(path.rename(folder / "upload")))

    assert again.rounds[0].themes[0].questions == (question(), question(price=200))


def test_a_full_disk_spares_the_older_file(owl, folder, monkeypatch):
    row = store(pack_of(question(content=(owl,))))
    path = folder / "zoo.siq"
    path.write_text("older")

    def copy_to_a_full_disk(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", copy_to_a_full_disk)

    with pytest.raises(Refused, match="could not be written: No space left on device"):
        export(row, path)
    assert list(folder.iterdir()) == [path]
    assert path.read_text() == "older"


def test_export_pack_prints_the_losses(owl, folder, capsys):
    row = store(pack_of(question(content=(owl,))))

    call_command("export_pack", row.pk, folder / "zoo.json")
    assert "\n  1 media file is left out" in capsys.readouterr().out

    call_command("export_pack", row.pk, folder / "zoo.zip", "--json")
    assert json.loads(capsys.readouterr().out)["losses"] == []


@pytest.mark.parametrize(
    ("pack_id", "name", "cause"),
    [
        ("9" * 30, "zoo.siq", "There is no pack 999"),
        ("zoo", "zoo.siq", "There is no pack zoo"),
        (None, "zoo.pdf", "must end in one of these: .siq, .zip, .json, .csv, .xlsx"),
        (None, "absent/zoo.siq", "could not be written: No such file"),
    ],
)
def test_export_pack_refuses(pack_id, name, cause, folder):
    with pytest.raises(CommandError, match=cause):
        call_command("export_pack", pack_id or store(pack_of(question())).pk, folder / name)
    assert list(folder.iterdir()) == []


def test_lint_packs_fails_once_a_question_loses_its_only_file(owl, capsys):
    row = store(pack_of(question(content=(owl,))))
    call_command("lint_packs")
    assert capsys.readouterr().out == f"{row.pk}. Zoo — The pack is ready to play.\n"

    row.files.get().location.unlink()
    with pytest.raises(CommandError, match="1 pack has errors"):
        call_command("lint_packs", "--json")

    [result] = json.loads(capsys.readouterr().out)["packs"]
    assert result["errors"] == [
        "One · Birds · 100: The question is only media, and that is missing."
    ]
    assert result["warnings"] == ["One · Birds · 100: The file “сова 1.jpeg” is missing."]


@pytest.mark.parametrize("extension", [".siq", ".zip"])
def test_work_is_linear_in_the_size_of_the_pack(extension, folder):
    def calls(themes):
        lost = question(content=(draft.Item(kind="image", name="lost.png"),))
        theme = draft.Theme(questions=(question(),) * 4 + (lost,))
        row = store(draft.Pack(rounds=(draft.Round(themes=(theme,) * themes),)))
        with cProfile.Profile() as profile:
            export(row, folder / f"zoo{extension}")
            assert report(import_file(folder / f"zoo{extension}")).questions == themes * 5
        return sum(function.callcount for function in profile.getstats())

    # Twice the ideal; a quadratic step would make it a hundredfold.
    assert calls(100) < 20 * calls(10)
