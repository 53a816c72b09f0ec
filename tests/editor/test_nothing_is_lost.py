"""Edits that must not be stored in the wrong place, or stored and ignored."""

import pytest

from packs import draft, library
from packs.editing import autosave, fragments
from packs.editing.adding import new_pack
from packs.importing import store
from packs.models import Question
from packs.rows_to_draft import to_draft
from packs.validation import check
from tests.packs.sample_packs import pack_of, question
from tests.rooms.markup import parse


def test_a_question_stored_without_text_has_a_field_for_it(admin_client):
    copy = store(to_draft(new_pack()))
    row = Question.objects.filter(theme__round__pack=copy).first()

    for _visit in range(2):
        page = parse(admin_client.get(f"/editor/questions/{row.pk}").text)
        assert [field["name"] for field in page.by_id("content").having("data-save")] == ["text"]


@pytest.mark.parametrize(
    ("name", "value"), [("cat_maximum", 50), ("cat_minimum", 600), ("price", 600)]
)
def test_a_cats_highest_price_cannot_fall_below_its_price(admin_client, owl, name, value):
    Question.objects.update(kind="cat", cat_maximum=500)
    owl.refresh_from_db()
    change = {"field": name, "value": value, "seen": autosave.stamp(owl, name)}

    reply = admin_client.post(f"/editor/questions/{owl.pk}/save", change)

    assert reply.json() == {"message": "The highest price is below the cat's price."}
    assert not Question.objects.filter(pk=owl.pk, **{name: value}).exists()


def test_such_a_cat_that_came_another_way_is_found_by_the_check(db):
    pack = store(pack_of(question(kind="cat", cat=draft.Cat(minimum=300, maximum=200))))

    [problem] = check(to_draft(pack))

    assert problem.message == "The cat's highest price is below its price, so it costs 300."


@pytest.mark.parametrize("level", ["themes", "rounds"])
def test_a_deleted_theme_or_round_waits_in_the_trash(admin_client, owl, level):
    before = to_draft(owl.theme.round.pack).rounds[0].themes[0]
    pk = owl.theme_id if level == "themes" else owl.theme.round_id

    admin_client.post(f"/editor/{level}/{pk}/remove")

    assert not Question.objects.filter(pk=owl.pk).exists()
    assert to_draft(library.trashed().get()).rounds[0].themes[0] == before


def test_a_blank_one_does_not(admin_client):
    pack = new_pack()

    assert admin_client.post(f"/editor/rounds/{pack.rounds.first().pk}/remove").status_code == 200

    assert not library.trashed()


def test_an_old_tab_removes_the_option_that_it_shows(admin_client, owl):
    first, second, third = (fragments.add_option(owl) for _option in range(3))

    for option in (first, second, second):
        admin_client.post(f"/editor/questions/{owl.pk}/remove-option", {"item": option.pk})

    assert list(owl.items.filter(part="option")) == [third]


def test_a_fragment_that_an_old_tab_shows_blank_is_not_removed_unasked(admin_client, owl):
    reply = admin_client.post(f"/editor/items/{owl.items.get().pk}/remove", {"blank": 1})

    assert (reply.status_code, owl.items.count()) == (422, 1)
