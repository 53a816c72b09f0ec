from contextlib import nullcontext
from io import BytesIO
from urllib.parse import quote

import pytest
from asgiref.sync import async_to_sync
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape, strip_tags
from PIL import Image

from packs import draft, exporting, models
from packs.importing import store
from packs.rows_to_draft import to_draft
from packs.workers import whole_pack
from tests.packs.reading import import_file
from tests.packs.sample_packs import pack_of, picture, question, words
from tests.packs.uploading import phone_photo

# The worker has a connection of its own, and sees only what is committed.
pytestmark = pytest.mark.django_db(transaction=True)

RICH = pack_of(
    question(
        content=(
            draft.Item(text="Who <i>hoots</i>?"),
            draft.Item(kind="say", text="Listen closely"),
            draft.Item(kind="image", file="owl.png", name="owl.png"),
            draft.Item(kind="audio", name="lost.mp3"),
        ),
        right=("Owl", "Eagle owl"),
        wrong=("Crow",),
        info=draft.Info(comment="At night", host_comment="Be kind"),
    ),
    question(
        price=200,
        kind="cat",
        cat=draft.Cat(theme="Fish", minimum=100, maximum=500, step=200, may_keep=True),
        answer_kind="select",
        options=(
            draft.Option(label="A", content=words("Pike")),
            draft.Option(label="B", content=words("Carp")),
        ),
        right=("B",),
    ),
)


@pytest.fixture
def host(admin_client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    admin_client.defaults["HTTP_HOST"] = "localhost"
    yield admin_client
    assert list(tmp_path.glob("uploads/*")) == []


@pytest.fixture
def pack():
    return store(RICH, open_file=lambda file: nullcontext(BytesIO(picture())))


@async_to_sync
async def body(response):
    return b"".join([block async for block in response.streaming_content])


def test_the_page_says_what_each_format_loses(host, pack):
    page = host.get(f"/editor/packs/{pack.pk}/export").text

    losses = exporting.losses(to_draft(pack), ".csv")
    assert losses
    assert all(escape(loss) in page for loss in losses)
    assert "Holds everything in this pack." in page


@pytest.mark.parametrize("extension", ["siq", "zip", "json", "csv", "xlsx"])
def test_a_download_imports_again(host, pack, tmp_path, extension):
    response = host.get(f"/editor/packs/{pack.pk}/export.{extension}")
    path = tmp_path / f"again.{extension}"
    path.write_bytes(body(response))

    assert response["Content-Disposition"] == f'attachment; filename="Zoo.{extension}"'
    assert int(response["Content-Length"]) == path.stat().st_size
    again = to_draft(import_file(path))
    assert again.rounds[0].themes[0].questions[0].right == ("Owl", "Eagle owl")


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('../a"\r\nb: c', 'filename="a b c.json"'),
        ("???", 'filename="pack.json"'),
        ("Я" * 300, f"filename*=utf-8''{quote('Я' * 60)}.json"),
    ],
    ids=["punctuation", "nothing left", "long"],
)
def test_any_title_makes_a_safe_file_name(host, pack, title, name):
    models.Pack.objects.update(title=title)

    response = host.get(f"/editor/packs/{pack.pk}/export.json")

    assert response["Content-Disposition"] == f"attachment; {name}"
    assert body(response)


def test_an_export_that_cannot_be_written_says_why(host, pack, tmp_path):
    (tmp_path / "uploads").touch()

    response = host.get(f"/editor/packs/{pack.pk}/export.siq")

    assert response.status_code == 422
    assert "The file could not be saved" in response.text


def test_an_unknown_format_is_not_found(host, pack):
    assert host.get(f"/editor/packs/{pack.pk}/export.doc").status_code == 404


def test_the_script_has_all_that_the_host_needs(host, pack):
    page = host.get(f"/editor/packs/{pack.pk}/script").text

    assert f'<img src="/media/{pack.files.get().path}"' in page
    text = " ".join(strip_tags(page).replace("&#x27;", "'").split())
    assert (
        "100 Who &lt;i&gt;hoots&lt;/i&gt;? The host's line: Listen closely "
        "Sound: Missing: lost.mp3 Owl Also accept: Eagle owl Do not accept: Crow "
        "Comment: At night Comment for the host: Be kind "
        "200 Cat in the bag Theme: Fish. Price: from 100 to 500 in steps of 200. "
        "The opener may keep the cat. Who? A Pike B Carp B Carp"
    ) in text


@pytest.mark.parametrize("page", ["report", "export", "script"])
def test_a_worker_gives_a_large_pack_the_same_pages(host, pack, monkeypatch, page):
    def main():
        return host.get(f"/editor/packs/{pack.pk}/{page}").text.partition("<main")[2]

    here = main()
    monkeypatch.setattr(whole_pack, "LIGHT_QUESTIONS", 0)

    assert main() == here


def test_the_admin_imports_and_exports(host, pack):
    other = store(pack_of(question()))

    def export(*packs):
        form = {"action": "export", "_selected_action": [row.pk for row in packs]}
        return host.post("/admin/packs/pack/", form)

    assert 'href="/editor/import"' in host.get("/admin/packs/pack/").text
    assert export(pack).url == f"/editor/packs/{pack.pk}/export"
    assert f'href="/editor/packs/{other.pk}/export.siq"' in export(pack, other).text


def test_the_admin_prepares_pictures_too(host):
    def add(content):
        form = {"rounds-TOTAL_FORMS": 0, "rounds-INITIAL_FORMS": 0}
        form["logo_upload"] = SimpleUploadedFile("logo.jpg", content)
        return host.post("/admin/packs/pack/add/", form)

    assert "“logo.jpg” cannot be read" in add(phone_photo()[:3000]).text
    add(phone_photo())

    with Image.open(models.Pack.objects.get().logo.location) as logo:
        assert (logo.size, dict(logo.getexif())) == ((3000, 4000), {})
