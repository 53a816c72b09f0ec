"""Editing a pack through the admin's pages, by sending back the forms that they show."""

import os

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from packs import draft, models
from packs.admin.tree import change_url
from packs.importing import store
from packs.library import trashed
from packs.rows_to_draft import to_draft
from packs.validation import check
from tests.media.making import codecs
from tests.media.storing import song
from tests.packs.comparing import with_bytes
from tests.packs.sample_packs import pack_of, picture, question, words


@pytest.fixture
def host(admin_client):
    admin_client.defaults["HTTP_HOST"] = "localhost"
    return admin_client


@pytest.fixture
def post(host, django_capture_on_commit_callbacks):
    def post_and_commit(url, data):
        with django_capture_on_commit_callbacks(execute=True):
            return host.post(url, data)

    return post_and_commit


@pytest.fixture
def submit(host, post):
    def submit_page(page, changes):
        url = page if isinstance(page, str) else change_url(page)
        context = host.get(url).context
        forms = [context["adminform"].form]
        for inline in context["inline_admin_formsets"]:
            forms += [inline.formset.management_form, *inline.formset.forms]
        shown = {field.html_name: field.value() for form in forms for field in form}
        shown["shown"] = context.get("shown")
        return post(url, {k: v for k, v in shown.items() if v is not None} | changes)

    return submit_page


@pytest.fixture
def pack(db):
    return store(pack_of(question(content=words("Кто ухает ночью?"), right=("Сова", "Ёж"))))


@pytest.fixture
def row(pack):
    return models.Question.objects.get()


def saved(pack):
    pack.refresh_from_db()
    return to_draft(pack).rounds[0].themes[0].questions[0]


def upload(content, name="owl.exe"):
    return SimpleUploadedFile(name, content)


def test_a_playable_pack_is_typed_in_from_nothing(submit):
    submit(
        "/admin/packs/pack/add/", {"title": "Zoo", "rounds-TOTAL_FORMS": 1, "rounds-0-name": "One"}
    )
    submit(models.Round.objects.get(), {"themes-TOTAL_FORMS": 1, "themes-0-name": "Birds"})
    submit(
        models.Theme.objects.get(),
        {
            "questions-0-price": 100,
            "questions-0-text": "Who?",
            "questions-0-right": "Owl",
            "questions-1-price": 200,
            "questions-1-text": "Two\r\nlines",
            "questions-1-right": "Crow\r\n\r\n Raven ",
        },
    )

    pack = to_draft(models.Pack.objects.get())
    second = question(price=200, content=words("Two\nlines"), right=("Crow", "Raven"))
    assert pack == pack_of(question(), second)
    assert check(pack) == []


def test_saving_every_page_untouched_changes_nothing(submit, db):
    options = (draft.Option(label="A", content=words("a")), draft.Option(label="B"))
    content = (draft.Item(text="Who?", duration_ms=1500), draft.Item(kind="image", name="lost.png"))
    original = pack_of(
        question(content=content, answer_content=words("So"), options=options, answer_ms=15_000),
        question(kind="cat", cat=draft.Cat(minimum=1, maximum=5), right=("Two\nlines",)),
    )
    pack = store(original)

    for page in (
        pack,
        pack.rounds.get(),
        models.Theme.objects.get(),
        *models.Question.objects.all(),
    ):
        assert submit(page, {}).status_code == 302

    pack.refresh_from_db()
    assert to_draft(pack) == original


def test_reordered_themes_keep_their_ids(submit, pack):
    pack_round = pack.rounds.get()
    birds = pack_round.themes.get()
    fish = pack_round.themes.create(name="Fish")

    response = submit(pack_round, {"themes-0-position": 3})

    assert list(pack_round.themes.all()) == [fish, birds]
    assert response.url == change_url(pack)


def test_a_picture_added_beside_text_is_shown_with_it(submit, pack, row, media_root):
    submit(row, {"items-0-upload": upload(picture())})

    text, image = saved(pack).content
    assert text == draft.Item(text="Кто ухает ночью?", with_next=True)
    assert (image.kind, image.name, image.file[-4:]) == ("image", "owl.exe", ".png")
    assert (media_root / image.file).read_bytes() == picture()


def test_a_replaced_file_leaves_a_rooms_link_untouched(submit, pack, row, stored_files, tmp_path):
    new_row = {"items-2-TOTAL_FORMS": 1, "items-2-0-kind": "text", "items-2-0-duration_ms": "2.5"}
    submit(row, new_row | {"items-2-0-upload": upload(picture())})
    os.link(stored_files()[0], tmp_path / "in-a-room")

    submit(row, {"items-2-0-upload": upload(song(tmp_path).read_bytes())})

    [sound] = saved(pack).answer_content
    assert (sound.kind, sound.duration_ms) == ("audio", 2500)
    assert list(map(codecs, stored_files())) == [["mp3"]]
    assert (tmp_path / "in-a-room").read_bytes() == picture()


def test_options_are_typed_with_their_labels(submit, pack, row):
    changes = {"answer_kind": "select", "right": "B", "items-3-TOTAL_FORMS": 2}
    for index, (label, text) in enumerate([("A", "Crow"), ("B", "Owl")]):
        fields = {"label": label, "kind": "text", "text": text}
        changes |= {f"items-3-{index}-{name}": value for name, value in fields.items()}

    submit(row, changes)

    assert saved(pack).options == (
        draft.Option(label="A", content=words("Crow")),
        draft.Option(label="B", content=words("Owl")),
    )


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"items-0-upload": upload(b"<html>", "a.png")}, "not a picture, a sound or a video"),
        ({"items-0-url": "javascript:alert(1)"}, "must start with http"),
        ({"items-0-url": "https://example.org/a.png"}, "Choose the type"),
        ({"items-0-kind": "image"}, "fragment of its own"),
        ({"cat_maximum": 50}, "highest price is below"),
        ({"items-0-upload": upload(picture()), "price": "x"}, "whole number"),
    ],
)
def test_a_mistake_is_explained_and_nothing_is_saved(
    submit, pack, row, stored_files, changes, message
):
    before = saved(pack)

    assert message in submit(row, changes).text
    assert saved(pack) == before
    assert stored_files() == []


def test_the_packs_page_links_to_each_problem(host, pack, row):
    row.items.all().delete()

    page = host.get(change_url(pack)).text

    link = f'<a href="/editor/questions/{row.pk}">One · Birds · 100</a>'
    assert f"{link}: The question is empty." in page


def test_a_questions_page_links_up_the_tree(host, pack, row):
    page = host.get(change_url(row)).text

    for parent in (pack, row.theme.round, row.theme):
        assert f'<a href="{change_url(parent)}">{parent}</a>' in page


@pytest.mark.parametrize(
    ("model", "query", "count"),
    [
        ("question", "кто НОЧЬЮ", 1),
        ("question", "еж", 1),
        ("question", "кто (", 0),
        ("theme", "birds", 1),
        ("round", "zoo", 1),
        ("pack", "birds", 1),
        ("pack", "fish", 0),
    ],
)
def test_search_ignores_case_in_any_alphabet(host, pack, model, query, count):
    assert host.get(f"/admin/packs/{model}/", {"q": query}).context["cl"].result_count == count


def test_deleting_a_question_removes_its_file(submit, post, row, stored_files):
    submit(row, {"items-0-upload": upload(picture())})

    response = post(f"/admin/packs/question/{row.pk}/delete/", {"post": "yes"})

    assert response.url == change_url(row.theme)
    assert stored_files() == []


@pytest.mark.parametrize("level", ["theme", "round"])
@pytest.mark.parametrize("on_its_own_page", [False, True])
def test_a_deleted_theme_or_round_waits_in_the_trash(submit, post, row, level, on_its_own_page):
    submit(row, {"items-0-upload": upload(picture())})
    pack_round = row.theme.round
    before = with_bytes(to_draft(pack_round.pack)).rounds[0].themes
    part, parent = (row.theme, pack_round) if level == "theme" else (pack_round, pack_round.pack)

    if on_its_own_page:
        post(f"/admin/packs/{level}/{part.pk}/delete/", {"post": "yes"})
    else:
        submit(parent, {f"{level}s-0-DELETE": "on"})

    assert not models.Question.objects.filter(pk=row.pk).exists()
    assert with_bytes(to_draft(trashed().get())).rounds[0].themes == before


@pytest.mark.parametrize("from_the_list", [False, True])
def test_deleted_pack_waits_in_the_trash(submit, post, pack, row, stored_files, from_the_list):
    submit(row, {"items-0-upload": upload(picture())})
    submit(pack, {"logo_upload": upload(picture())})
    assert len(stored_files()) == 2
    url = "/admin/packs/pack/" if from_the_list else f"/admin/packs/pack/{pack.pk}/delete/"
    selection = {"action": "delete_selected", "_selected_action": pack.pk}

    post(url, selection | {"post": "yes"})

    assert (models.Pack.objects.count(), list(trashed())) == (0, [pack])
    assert len(stored_files()) == 2
