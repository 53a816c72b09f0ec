import msgspec
import pytest

from packs import demo, models
from packs.importing import store
from packs.rows_to_draft import to_draft
from packs.validation import check
from tests.packs.sample_packs import pack_of, question

pytestmark = pytest.mark.django_db


def demos():
    return sorted(models.Pack.objects.values_list("demo", flat=True))


def test_the_shipped_demos_load_once_and_pass_the_check():
    demo.load_demos()
    demo.load_demos()

    assert demos() == ["en", "en-family", "en-senses", "ru", "ru-family", "ru-senses"]
    assert [check(to_draft(pack)) for pack in models.Pack.objects.all()] == [[]] * 6


@pytest.mark.parametrize("already_had", [[], ["en"]])
def test_the_plain_demo_is_the_newest_of_its_language(already_had):
    for slug in already_had:
        models.LoadedDemo.objects.create(slug=slug)
        store(demo.read_demo(slug), demo=slug)

    demo.load_demos()

    listed = models.Pack.objects.filter(language="en").order_by("-created_at")
    assert [pack.demo for pack in listed] == ["en", "en-family", "en-senses"]


def test_a_deleted_demo_stays_deleted_and_a_new_one_arrives(tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "FOLDER", tmp_path)
    content = msgspec.json.encode(pack_of(question()))
    (tmp_path / "old.json").write_bytes(content)
    demo.load_demos()
    models.Pack.objects.get(demo="old").delete()

    (tmp_path / "new.json").write_bytes(content)
    demo.load_demos()

    assert demos() == ["new"]
