import pytest

from games.engine.quiz import replies
from games.engine.quiz.script import Question as Played
from packs import draft, library, renditions
from packs.editing import fragments
from packs.editing.autosave import stamp
from packs.models import Question
from packs.rows_to_draft import to_draft
from tests.browser.packs import painting
from tests.editor.songs import song
from tests.editor.test_autosave import save
from tests.media.making import heic, sound
from tests.packs.uploading import send


@pytest.fixture
def clip(admin_client, owl):
    upload = send(admin_client, "Hoot.mp3", song(seconds=4), "media")
    return fragments.attach(owl, upload, "question")


@pytest.fixture
def picture(admin_client, owl):
    return fragments.attach(owl, send(admin_client, "Owl.png", painting(), "media"), "question")


def media_of(pack):
    return [item for _place, item in draft.media_items(to_draft(pack))]


def test_both_ends_of_a_cut_are_saved_together(admin_client, zoo, clip):
    assert save(admin_client, clip, "cut", "1000,2500").status_code == 200

    assert [(item.start_ms, item.end_ms) for item in media_of(zoo)] == [(1000, 2500)]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("2000,1000", "The end must come after the start."),
        ("2000,2000", "The end must come after the start."),
        ("1000,9000", "The clip ends at 0:04."),
        ("9000,0", "The clip ends at 0:04."),
        ("-1,1000", "greater than or equal to 0"),
        ("soon", "Enter a whole number."),
    ],
)
def test_cut_that_cannot_be_is_refused(admin_client, zoo, clip, typed, message):
    reply = save(admin_client, clip, "cut", typed)

    assert message in reply.json()["message"]
    assert [(item.start_ms, item.end_ms) for item in media_of(zoo)] == [(0, 0)]


def test_second_tab_is_told_the_first_ones_cut_in_words(admin_client, clip):
    save(admin_client, clip, "cut", "1000,2500")

    reply = save(admin_client, clip, "cut", "0,3000")

    assert reply.status_code == 409
    assert (reply.json()["theirs"], reply.json()["inWords"]) == ("1000,2500", "0:01–0:02.5")


@pytest.mark.parametrize("typed", ["0.5,0,0.5,1", "0.6,0,0.4,1", "0,0,2,1", "0,0,1", "nan,0,1,1"])
def test_crop_that_cannot_be_is_refused(admin_client, zoo, picture, typed):
    assert save(admin_client, picture, "crop", typed).status_code == 422
    assert media_of(zoo)[0].crop is None


def test_picture_is_cropped_and_whole_again(admin_client, zoo, picture):
    seen = save(admin_client, picture, "crop", "0.25,0,0.75,0.5").json()["stamp"]
    assert media_of(zoo)[0].crop == draft.Crop(left=0.25, right=0.75, bottom=0.5)

    save(admin_client, picture, "crop", "0,0,1,1", seen)
    assert media_of(zoo)[0].crop is None


def test_right_spot_and_its_tolerance_stay_on_the_same_detail(admin_client, owl, picture):
    Question.objects.update(answer_kind="point", right="0.6,0.3,2", deviation=0.1)

    seen = save(admin_client, picture, "crop", "0.5,0,0.75,0.5").json()["stamp"]

    owl.refresh_from_db()
    assert (owl.right, owl.deviation) == ("0.4,0.6,1", 0.2)
    played = Played(100, (), "", form="point", target=owl.right, tolerance=owl.deviation)
    assert [replies.hint(played, tap) for tap in ("0.59,0.6", "0.61,0.6")] == ["right", "wrong"]
    save(admin_client, picture, "crop", "0,0,1,1", seen)
    owl.refresh_from_db()
    assert (owl.right, owl.deviation) == ("0.6,0.3,2", 0.1)


def test_crop_cannot_cut_the_right_spot_off(admin_client, zoo, owl, picture):
    Question.objects.update(answer_kind="point", right="0.9,0.3")

    reply = save(admin_client, picture, "crop", "0,0,0.5,1")

    assert reply.json()["message"].startswith("The right spot would be cut off.")
    owl.refresh_from_db()
    assert (owl.right, media_of(zoo)[0].crop) == ("0.9,0.3", None)


def test_new_file_comes_whole_and_an_old_tab_cannot_crop_it_unseen(admin_client, zoo, picture):
    before = stamp(picture, "crop")
    type(picture).objects.update(crop={"left": 0.5}, start_ms=1, end_ms=2, reveal="blur")
    upload = send(admin_client, "Other.png", painting("red"), "media")

    admin_client.post(f"/editor/items/{picture.pk}/file", {"upload": upload})

    [item] = media_of(zoo)
    assert (item.crop, item.start_ms, item.end_ms, item.reveal) == (None, 0, 0, "blur")
    assert save(admin_client, picture, "crop", "0,0,0.5,1", before).status_code == 409


def test_moving_and_the_copy_in_the_trash_keep_all_that_was_set(
    admin_client, zoo, owl, clip, picture
):
    for item, field, value in [
        *((clip, "cut", "1000,2500"), (clip, "play_on", "true")),
        *((picture, "crop", "0,0,0.5,1"), (picture, "reveal", "tiles")),
    ]:
        save(admin_client, item, field, value)
    fish = owl.theme.round.themes.last()

    admin_client.post(f"/editor/questions/{owl.pk}/move", {"parent": fish.pk, "index": 0})
    admin_client.post(f"/editor/themes/{fish.pk}/remove")

    sound, image = media_of(library.trashed().get())
    assert (sound.start_ms, sound.end_ms, sound.play_on) == (1000, 2500, True)
    assert (image.crop, image.reveal) == (draft.Crop(right=0.5), "tiles")


def test_page_is_drawn_without_waiting_for_a_conversion(
    admin_client, owl, clip, picture, monkeypatch
):
    monkeypatch.delattr(renditions, "whole")

    page = admin_client.get(f"/editor/questions/{owl.pk}").text

    assert f"/editor/files/{clip.media_id}/clip" in page
    assert f"/editor/files/{picture.media_id}/picture" in page


def test_clip_comes_with_its_length_and_waveform(admin_client, clip):
    reply = admin_client.get(f"/editor/files/{clip.media_id}/clip").json()

    assert reply["lengthMs"] == pytest.approx(4000, abs=100)
    assert max(reply["peaks"]) > min(reply["peaks"])
    assert admin_client.get(reply["url"])["Content-Type"] == "audio/mpeg"


def imported(pack, extension, content, kind):
    """An import keeps a file as it came."""
    file = pack.files.create(path=f"packs/{'0' * 32}.{extension}")
    file.location.parent.mkdir(parents=True, exist_ok=True)
    file.location.write_bytes(content)
    Question.objects.first().items.create(kind=kind, media=file)
    return file


def test_imported_wma_is_played_as_what_a_browser_can_play(admin_client, zoo, tmp_path):
    file = imported(zoo, "wmv", sound(tmp_path / "a.wma", "wmav2").read_bytes(), "audio")

    reply = admin_client.get(f"/editor/files/{file.pk}/clip").json()

    assert admin_client.get(reply["url"])["Content-Type"] in ("audio/mpeg", "audio/mp4")


def test_damaged_clip_is_explained(admin_client, zoo):
    file = imported(zoo, "mp3", b"no song", "audio")

    reply = admin_client.get(f"/editor/files/{file.pk}/clip").json()

    assert reply == {"message": "This file cannot be played. Replace it with another."}


def test_imported_heic_is_shown_as_a_jpeg(admin_client, zoo):
    file = imported(zoo, "heic", heic(), "image")

    shown = admin_client.get(f"/editor/files/{file.pk}/picture", follow=True)

    assert shown["Content-Type"] == "image/jpeg"


def test_guest_gets_no_file(client, clip):
    assert client.get(f"/editor/files/{clip.media_id}/clip").status_code == 403
