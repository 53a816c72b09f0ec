import msgspec
import pytest

from packs import demo, models
from packs.reading import to_draft
from packs.validation import check
from tests.packs.building import pack_of, question

pytestmark = pytest.mark.django_db


def demos():
    return sorted(models.Pack.objects.values_list("demo", flat=True))


def test_the_shipped_demos_load_once_and_pass_the_check():
    demo.load_demos()
    demo.load_demos()

    assert demos() == ["en", "ru"]
    assert [check(to_draft(pack)) for pack in models.Pack.objects.all()] == [[], []]


def test_a_deleted_demo_stays_deleted_and_a_new_one_arrives(tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "FOLDER", tmp_path)
    content = msgspec.json.encode(pack_of(question()))
    (tmp_path / "old.json").write_bytes(content)
    demo.load_demos()
    models.Pack.objects.get(demo="old").delete()

    (tmp_path / "new.json").write_bytes(content)
    demo.load_demos()

    assert demos() == ["new"]
