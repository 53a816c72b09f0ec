import os
import re
import time
from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from packs import draft, media, models, unclaimed_media
from packs.deleting import delete_pack
from packs.importing import store
from packs.rows_to_draft import to_draft
from tests.packs.reading import import_file
from tests.packs.sample_packs import (
    MP3,
    MP4,
    image_xml,
    pack_of,
    package_xml,
    picture,
    question,
    question_xml,
    words,
    write_siq,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def owl_pack(tmp_path):
    xml = package_xml(question_xml(image_xml("owl.jpeg")) * 2)
    return import_file(write_siq(tmp_path, xml, {"Images/owl.jpeg": picture()}))


def first_item(pack):
    return to_draft(pack).rounds[0].themes[0].questions[0].content[0]


def test_everything_in_a_draft_comes_back():
    info = draft.Info(authors=("Ann", "Bob"), sources=("A\nB",), comment="c", host_comment="h")
    clip = draft.Item(kind="audio", url="https://example.org/a", background=True, duration_ms=1500)
    questions = (
        question(content=(draft.Item(kind="say", text="Hush", with_next=True), clip), info=info),
        draft.Question(gap=True),
        question(right=("Two\nlines", "<b>"), wrong=("No",), answer_content=words("So")),
        question(kind="cat", cat=draft.Cat(theme="T", minimum=1, maximum=9, step=2, may_keep=True)),
        question(kind="cat", cat=draft.Cat(told="no_question")),
        question(kind="other", other_kind="duel", answer_kind="number", deviation=0.5, answer_ms=9),
        question(options=(draft.Option(label="B", content=words("b")), draft.Option(label="A"))),
    )
    themes = (draft.Theme(name="Z", questions=questions, info=info), draft.Theme(name="A"))
    pack = draft.Pack(
        title="Zoo",
        language="en",
        date="May",
        publisher="P",
        contact="C",
        difficulty=0,
        restriction="12+",
        tags=("x", "y"),
        logo=draft.Item(kind="image", name="lost.png"),
        rounds=(draft.Round(name="2", themes=themes, info=info), draft.Round(final=True)),
        info=info,
    )

    assert to_draft(store(pack)) == pack


def test_a_cat_without_a_price_takes_its_cells():
    pack = to_draft(store(pack_of(question(kind="cat", price=300))))

    assert pack.rounds[0].themes[0].questions[0].cat == draft.Cat(minimum=300, maximum=300)


def test_the_largest_pack_is_read_in_five_queries(settings, django_assert_num_queries):
    themes = (draft.Theme(questions=(question(),) * 5),) * (settings.MAX_QUESTIONS // 5)
    pack = draft.Pack(rounds=(draft.Round(themes=themes),))
    row = store(pack)

    with django_assert_num_queries(5):
        assert to_draft(row) == pack


def test_a_file_is_stored_once_under_a_name_from_its_content(owl_pack, media_root, stored_files):
    item = first_item(owl_pack)

    assert re.fullmatch(r"packs/[0-9a-f]{32}\.png", item.file)
    assert item.name == "owl.jpeg"
    assert stored_files() == [media_root / item.file]
    assert stored_files()[0].read_bytes() == picture()


@pytest.mark.parametrize(
    ("content", "claimed", "expected"),
    [
        (picture("JPEG"), "video", ("jpg", "image")),
        (picture("GIF"), "image", ("gif", "image")),
        (picture("WEBP"), "image", ("webp", "image")),
        (picture("BMP"), "image", ("bmp", "image")),
        (MP3, "image", ("mp3", "audio")),
        (b"\xff\xfb\x90\x00", "audio", ("mp3", "audio")),
        (MP4, "audio", ("mp4", "audio")),
        (MP4, "image", ("mp4", "video")),
        (b'<?xml version="1.0"?><svg xmlns="">', "image", ("svg", "image")),
        (b"<!DOCTYPE html><svg >", "image", ("bin", "image")),
        (b"<!DOCTYPE html><svg >", "html", ("html", "html")),
        (b"", "video", ("bin", "video")),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_the_content_decides_what_a_file_is(content, claimed, expected):
    assert media.identify(content, claimed) == expected


def test_a_file_gone_from_the_disk_reads_as_missing(owl_pack, stored_files):
    stored_files()[0].unlink()

    assert first_item(owl_pack) == draft.Item(kind="image", name="owl.jpeg")


def test_only_web_links_and_files_in_the_media_folder_are_stored(tmp_path, stored_files):
    (tmp_path / "outside.png").write_bytes(picture())
    item = draft.Item(kind="image", file="../outside.png", url="javascript:alert(1)")

    pack = store(pack_of(question(content=(item,))))

    assert first_item(pack) == draft.Item(kind="image")
    assert stored_files() == []


def test_deleting_a_pack_removes_its_files_and_spares_a_copys(
    owl_pack, media_root, stored_files, django_capture_on_commit_callbacks
):
    copy = store(replace(to_draft(owl_pack), title="Copy"))

    with django_capture_on_commit_callbacks(execute=True):
        delete_pack(owl_pack)
    assert stored_files() == [media_root / first_item(copy).file]

    with django_capture_on_commit_callbacks(execute=True):
        copy.delete()
    assert stored_files() == []
    assert models.Item.objects.count() == 0


def test_an_import_killed_long_ago_is_cleared_by_the_next():
    old, running = (models.Pack.objects.create(whole=False) for _ in range(2))
    old.created_at = timezone.now() - timedelta(days=2)
    old.save()

    new = store(pack_of(question()))

    assert set(models.Pack.including_partial.all()) == {running, new}
    assert list(models.Pack.objects.all()) == [new]


def test_files_that_a_killed_import_left_are_swept_once_they_are_old(
    owl_pack, tmp_path, media_root, stored_files
):
    [used] = stored_files()
    orphan, running = (media_root / "packs" / f"{digit * 32}.png" for digit in "01")
    foreign = media_root / "packs" / "readme.txt"
    for path in (orphan, running, foreign):
        path.touch()
    for path in (used, orphan, running):
        unclaimed_media.note(path.name)
    for path in (used, orphan, foreign):
        os.utime(path, (0, time.time() - timedelta(days=2).total_seconds()))

    import_file(write_siq(tmp_path, package_xml(question_xml())))

    assert set(stored_files()) == {used, running, foreign}


def test_progress_only_grows_and_ends_at_one(tmp_path):
    xml = package_xml(question_xml(image_xml("a.png") + image_xml("b.png")))
    path = write_siq(tmp_path, xml, {"Images/a.png": picture(), "Images/b.png": picture()})
    told = []

    import_file(path, progress=told.append)

    assert (told[:2], told[-1]) == ([0.45, 0.9], 1)
    assert told == sorted(set(told))
