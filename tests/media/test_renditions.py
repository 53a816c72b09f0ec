import json
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import Mock
from zipfile import ZipFile

import pytest
from PIL import Image

from jeopardy.backups import files as backup_files
from packs import draft, library, models, renditions
from packs.deleting import delete_pack
from packs.demo import load_demos
from packs.exporting import export
from packs.renditions import preparing, storage, sweeping
from packs.renditions.recipes import Recipe
from packs.report import report
from packs.rows_to_draft import to_draft
from packs.workers import pool
from rooms.models import Room
from tests.media.making import RATE, codecs, halves, heic, samples, sound, video
from tests.media.storing import item, location, on_screens, song, stored
from tests.packs.reading import import_file
from tests.packs.sample_packs import MP3
from tests.packs.uploading import phone_photo, saved_as
from tests.rooms.test_hosting import submit

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def conversions(monkeypatch):
    done, convert = [], renditions.converted

    def counted(source, recipe, *rest):
        done.append(recipe)
        return convert(source, recipe, *rest)

    monkeypatch.setattr(renditions, "converted", counted)
    return done


def test_a_stored_pack_plays_converted_and_exports_its_originals(tmp_path):
    (photo := tmp_path / "a.heic").write_bytes(heic())
    film, tune = video(tmp_path / "a.avi", "mpeg4", "mp2"), sound(tmp_path / "a.wma", "wmav2")
    row = stored(item(photo, "image"), item(film, "video"), item(tune))

    shown = [one.content[0] for one in on_screens(row)]

    assert [location(one).suffix for one in shown] == [".jpg", ".mp4", ".mp3"]
    assert [one.length_ms for one in shown] == pytest.approx([0, 1000, 2000], abs=100)
    for name in ("out.siq", "out.zip"):
        export(row, tmp_path / name)
        with ZipFile(tmp_path / name) as archive:
            inside = set(map(archive.read, archive.namelist()))
        assert {path.read_bytes() for path in (photo, film, tune)} < inside


def test_screens_and_sigame_get_only_the_cut_and_the_crop(tmp_path):
    (photo := tmp_path / "a.png").write_bytes(saved_as(halves((40, 20)), "PNG"))
    cut = item(song(tmp_path), start_ms=1000, end_ms=2500)
    row = stored(cut, item(photo, "image", crop=draft.Crop(right=0.5), reveal="blur"))

    clip, part = (one.content[0] for one in on_screens(row))
    export(row, tmp_path / "out.siq")

    assert (clip.length_ms, clip.start_ms, clip.end_ms) == (1500, 0, 0)
    assert (codecs(location(clip)), len(samples(location(clip)))) == (["mp3"], 1.5 * RATE)
    assert (part.crop, part.reveal, Image.open(location(part)).size) == (None, "blur", (20, 20))
    assert b"Innuendo" not in (tmp_path / "out.siq").read_bytes()
    with ZipFile(tmp_path / "out.siq") as archive:
        inside = {archive.read(name) for name in archive.namelist() if name != "content.xml"}
        assert b"Innuendo" not in archive.read("content.xml")
    assert inside == {location(one).read_bytes() for one in (clip, part)}


def test_our_archive_keeps_the_whole_file_and_the_cut(tmp_path):
    source = song(tmp_path)
    export(stored(item(source, start_ms=1000, end_ms=2500, play_on=True)), tmp_path / "out.zip")

    ((_place, back),) = draft.media_items(to_draft(import_file(tmp_path / "out.zip")))

    assert (back.start_ms, back.end_ms, back.play_on) == (1000, 2500, True)
    assert location(back).read_bytes() == source.read_bytes()


def test_a_clip_that_plays_on_comes_again_with_the_answer_and_runs_longer(tmp_path):
    row = stored(item(song(tmp_path, 34), start_ms=1000, end_ms=2000, play_on=True))
    assert len(preparing.recipes_of(row)) == 2

    (asked,) = on_screens(row)

    assert [(one.length_ms, one.play_on) for one in draft.items(asked)] == [
        (1000, True),
        (31_000, True),
    ]
    assert renditions.unmade(preparing.recipes_of(row)) == []


def test_requests_at_once_convert_a_file_once(tmp_path, conversions):
    pack = to_draft(stored(item(song(tmp_path), end_ms=2000)))

    with ThreadPoolExecutor(4) as threads:
        results = set(threads.map(renditions.for_screens, [pack] * 4))

    assert (len(conversions), len(results)) == (1, 1)


def test_a_copy_of_a_pack_converts_nothing_and_outlives_the_first(
    tmp_path, conversions, stored_files
):
    row = stored(item(song(tmp_path), end_ms=2000))
    on_screens(row)

    copy = library.duplicate(row)
    delete_pack(row)

    assert location(on_screens(copy)[0].content[0]).is_file()
    assert len(conversions) == 1
    delete_pack(copy)
    assert stored_files() == []


def test_a_new_cut_takes_the_place_of_the_old_one(tmp_path, rf):
    row = stored(item(song(tmp_path), end_ms=2000))
    whole = renditions.whole(row.files.get())
    old = on_screens(row)[0].content[0]

    models.Item.objects.update(end_ms=3000)
    preparing.card(rf.get("/"), preparing.recipes_of(row))

    assert not location(old).exists()
    assert location(draft.Item(file=whole.path)).exists()
    assert (whole.length_ms, len(whole.peaks)) == (4000, 200)


def test_a_backup_leaves_renditions_out_and_they_are_made_again(tmp_path, media_root):
    row = stored(item(song(tmp_path), end_ms=2000))
    clip = on_screens(row)[0].content[0]
    assert backup_files.present() == [f"media/{row.files.get().path}"]

    location(clip).unlink()

    assert location(on_screens(row)[0].content[0]).is_file()


def test_a_start_clears_the_renditions_of_a_file_that_is_gone(tmp_path, stored_files):
    row = stored(item(song(tmp_path)))
    on_screens(row)
    row.files.get().location.unlink()

    sweeping.sweep()

    assert stored_files() == []


def test_a_clip_past_a_limit_is_tried_again_after_a_restart(tmp_path, settings):
    row = stored(item(sound(tmp_path / "a.flac", "flac", seconds=61, rate=8000)))
    settings.MAX_CLIP_MINUTES = 1
    assert on_screens(row)[0].content[0].length_ms == 0
    assert "JEOPARDY_MAX_CLIP_MINUTES" in report(row).lines[0].message

    settings.MAX_CLIP_MINUTES = 2
    sweeping.sweep()

    assert on_screens(row)[0].content[0].length_ms == 61_000


def test_a_damaged_file_is_reported_and_the_rest_plays(tmp_path, admin_client):
    (broken := tmp_path / "broken.mp4").write_bytes(video(tmp_path / "a.mp4").read_bytes()[:900])
    row = stored(item(broken, "video"), item(broken, "video", end_ms=500), item(song(tmp_path)))

    page = admin_client.get(f"/editor/packs/{row.pk}/report")

    assert "The file “broken.mp4” is damaged" in page.text
    whole, cut, good = (one.content[0] for one in on_screens(row))
    assert (whole.file, cut.file, good.length_ms) == ("", "", 4000)


def test_a_stopped_conversion_is_withheld_and_tried_again_at_the_next_check(
    tmp_path, admin_client, monkeypatch
):
    row = stored(item(song(tmp_path)))
    check = partial(admin_client.get, f"/editor/packs/{row.pk}/rehearse", follow=True)
    with monkeypatch.context() as patch:
        patch.setattr(pool.QUICK_LANE, "run", dying := Mock(side_effect=pool.Stopped))
        assert on_screens(row)[0].content[0].file == ""
        admin_client.get(check().redirect_chain[-1][0])
        assert dying.call_count == 2

    check()

    assert on_screens(row)[0].content[0].length_ms == 4000


def test_a_question_whose_only_file_fails_as_the_room_opens_is_named(tmp_path, admin_client):
    (broken := tmp_path / "broken.mp3").write_bytes(MP3)
    row = stored(item(broken), item(song(tmp_path)))

    page = submit(admin_client, pack=row.pk)

    assert "The question is only media, and that cannot be played." in page.text
    assert not Room.objects.exists()


def test_a_cut_that_cannot_be_made_is_a_loss_and_its_name_stays_out_of_a_siq(tmp_path):
    row = stored(item(song(tmp_path), start_ms=9000, end_ms=10_000))

    assert export(row, tmp_path / "out.siq") == [
        "The cut of “Innuendo.mp3” starts after the clip has ended. The file is left out."
    ]
    with ZipFile(tmp_path / "out.siq") as archive:
        assert b"Innuendo" not in archive.read("content.xml")


def test_a_drawing_with_a_crop_is_withheld_and_the_editor_offers_none(tmp_path, admin_client):
    (drawing := tmp_path / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    row = stored(item(drawing, "image", crop=draft.Crop(bottom=0.3)), item(drawing, "image"))

    cropped, whole = (one.content[0] for one in on_screens(row))

    assert (cropped.file, location(whole).read_text()) == ("", drawing.read_text())
    assert "“a.svg” is an SVG, which cannot be cropped" in report(row).lines[0].message
    page = admin_client.get(f"/editor/questions/{models.Question.objects.last().pk}").text
    assert 'alt="a.svg"' in page
    assert 'data-widget="cropper"' not in page


def test_a_picture_that_zooms_out_gets_more_pixels(tmp_path):
    (photo := tmp_path / "a.jpg").write_bytes(phone_photo())
    row = stored(item(photo, "image", reveal="zoom"))

    assert Image.open(location(on_screens(row)[0].content[0])).size == (1620, 2160)
    assert renditions.unmade(preparing.recipes_of(row)) == []


@pytest.mark.parametrize("missing", [0, 20, 100])
@pytest.mark.parametrize("with_ape", [False, True])
def test_tags_after_a_last_frame_that_is_cut_short_are_dropped(tmp_path, missing, with_ape):
    content = (path := sound(tmp_path / "a.mp3")).read_bytes()
    field = struct.pack("<II", 8, 0) + b"Title\0Innuendo"
    ape = field + b"APETAGEX" + struct.pack("<IIII8x", 2000, len(field) + 32, 1, 0)
    tags = ape * with_ape + b"TAGInnuendo".ljust(128, b"\0")
    path.write_bytes(content[: len(content) - missing] + tags)

    clip = location(on_screens(stored(item(path)))[0].content[0])

    assert b"Innuendo" not in clip.read_bytes()
    assert len(samples(clip)) >= (1.9 if missing else 2) * RATE


def test_a_start_clears_the_locks_that_nobody_holds():
    left, held = (storage.lock(Recipe(name, "audio")) for name in ("a.mp3", "b.mp3"))
    left.touch()

    with storage.turn(held, lambda: None):
        sweeping.sweep()

        assert (left.exists(), held.exists()) == (False, True)


def test_the_demos_are_loaded_unconverted_and_play_with_true_lengths(conversions):
    load_demos()
    assert conversions == []

    pack = renditions.for_screens(to_draft(models.Pack.objects.get(demo="en-family")))

    lengths = [one.length_ms for _place, one in draft.media_items(pack) if one.kind == "audio"]
    assert len(set(lengths)) > 1
    assert min(lengths) > 2000


def import_json(folder, **fields):
    clip = {"kind": "audio", "name": "a.mp3", **fields}
    theme = {"questions": [{"price": 100, "content": [clip], "right": ["Owl"]}]}
    document = {"format": "jeopardy-pack", "version": 1, "pack": {"rounds": [{"themes": [theme]}]}}
    (path := folder / "pack.json").write_text(json.dumps(document))
    return import_file(path)


@pytest.mark.parametrize(
    "fields",
    [
        {"start_ms": -1},
        {"start_ms": 5, "end_ms": 5},
        {"end_ms": -5},
        {"end_ms": 10**12},
        {"crop": {"left": 0.6, "right": 0.5}},
        {"crop": {"bottom": 1.5}},
        {"crop": {"top": "nan"}},
    ],
)
def test_a_bad_cut_or_crop_in_our_json_is_refused(tmp_path, fields):
    with pytest.raises(draft.Refused, match=r"The (cut|crop) of “a\.mp3” must"):
        import_json(tmp_path, **fields)


def test_a_length_in_our_json_is_not_believed(tmp_path):
    ((_place, clip),) = draft.media_items(to_draft(import_json(tmp_path, length_ms=5)))

    assert clip.length_ms == 0


def test_the_server_converts_without_loading_a_codec(tmp_path):
    script = f"""
import pathlib, sys, tests.settings, django
django.setup()
import jeopardy.urls
from packs import renditions
from packs.renditions import recipes
folder = pathlib.Path({str(tmp_path)!r})
made = renditions.converted(folder / "Innuendo.mp3", recipes.Recipe("", "audio"), folder, abs)
print(made.length_ms, *{{"av", "pillow_heif"}} & set(sys.modules))
"""
    song(tmp_path)

    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert result.stdout.split() == ["4000"], result.stderr
