import pytest

from packs.editing.autosave import EDITABLE, stamp
from packs.editing.nodes import level_of


def save(client, node, field, value, seen=None):
    values = {"field": field, "value": value, "seen": seen or stamp(node, field)}
    return client.post(f"/editor/{level_of(node)}s/{node.pk}/save", values)


def stored(node, field):
    return getattr(type(node).objects.get(pk=node.pk), field)


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [
        ("right", "Owl\r\nBarn owl", "Owl\nBarn owl"),
        ("price", " 700 ", 700),
        ("gap", "true", True),
        ("cat_may_keep", "false", False),
        ("cat_minimum", "", None),
        ("answer_ms", "1.5", 1500),
        ("kind", "auction", "auction"),
    ],
)
def test_field_is_stored_as_its_type(admin_client, owl, field, typed, value):
    assert save(admin_client, owl, field, typed).status_code == 200
    assert stored(owl, field) == value


def test_reply_gives_the_stamp_for_the_next_save(admin_client, owl):
    seen = save(admin_client, owl, "deviation", "2").json()["stamp"]

    assert save(admin_client, owl, "deviation", "3", seen).status_code == 200


def test_second_tab_is_shown_the_first_ones_value_instead_of_overwriting_it(admin_client, owl):
    save(admin_client, owl, "right", "First tab")

    refused = save(admin_client, owl, "right", "Second tab")

    assert (refused.status_code, refused.json()["theirs"]) == (409, "First tab")
    assert stored(owl, "right") == "First tab"
    save(admin_client, owl, "right", "Second tab", refused.json()["stamp"])
    assert stored(owl, "right") == "Second tab"


def test_two_tabs_may_edit_different_fields(admin_client, owl):
    save(admin_client, owl, "right", "Eagle owl")
    save(admin_client, owl, "price", "500")

    assert (stored(owl, "right"), stored(owl, "price")) == ("Eagle owl", 500)


def test_save_that_is_repeated_after_a_lost_reply_is_no_conflict(admin_client, owl):
    assert [save(admin_client, owl, "right", "Twice").status_code for _ in range(2)] == [200, 200]


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("price", ""),
        ("price", "many"),
        ("price", "1" + "0" * 30),
        ("deviation", "-1"),
        ("deviation", "nan"),
        ("kind", "dog"),
        ("right", "a\0b"),
        ("position", "3"),
    ],
)
def test_bad_value_is_explained_and_changes_nothing(admin_client, owl, field, typed):
    reply = save(admin_client, owl, field, typed)

    assert reply.status_code == 422
    assert reply.json()["message"]
    assert stored(owl, field) == getattr(owl, field)


def test_link_must_be_a_web_address(admin_client, owl):
    assert save(admin_client, owl.items.get(), "url", "javascript:alert(1)").status_code == 422


def test_every_editable_field_of_a_question_is_on_some_form(admin_client, owl):
    pages = ""
    for changes in (
        {"kind": "cat", "cat_maximum": 900},
        {"kind": "other", "answer_kind": "number"},
    ):
        type(owl).objects.update(**changes)
        pages += admin_client.get(f"/editor/questions/{owl.pk}").text

    assert [name for name in EDITABLE["question"] if f"question-{owl.pk}-{name}" not in pages] == []


def test_guest_cannot_save(client, owl):
    assert save(client, owl, "right", "Guest").status_code == 403
