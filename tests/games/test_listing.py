"""The list of packs and saved games on /host."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.quiz_setup.listing import PAGE_SIZE
from packs import draft, importing
from packs.models import Pack, Question
from tests.packs.playing import mark_played
from tests.packs.sample_packs import distinct, question
from tests.rooms.markup import parse
from tests.rooms.remote import filled_in


def stored(title, themes=("Owls", "Ёжики"), questions=6):
    rows = {name: (*distinct(name, questions), draft.Question(gap=True)) for name in themes}
    board = draft.Round(themes=tuple(draft.Theme(name=one, questions=rows[one]) for one in rows))
    finals = tuple(draft.Theme(name=name, questions=(question(),)) for name in "XY")
    rounds = (board, draft.Round(final=True, themes=finals))
    return importing.store(draft.Pack(title=title, rounds=rounds))


def entries(response):
    labels = (tag for tag in parse(response.text) if tag.attributes.get("class") == "pack")
    return {label.having("value")[0]["value"]: " ".join(label.text.split()) for label in labels}


def checked(response):
    fields = parse(response.text).having("checked")
    return [field["value"] for field in fields if field["name"] == "pack"]


def test_a_pack_shows_its_themes_its_length_and_what_is_left(host):
    pack = stored("Zoo")
    [line] = entries(host.get("/host")).values()
    assert line == "Zoo 14 questions · about 15 min · unplayed Owls Ёжики X Y Check"

    mark_played(Question.objects.filter(theme__name="Owls")[:1])
    page = host.get("/host")
    assert "13 unplayed" in entries(page)[str(pack.pk)]
    assert "<s>Owls</s>" in page.text

    host.post(f"/editor/packs/{pack.pk}/unplayed")
    assert list(entries(host.get("/host")).values()) == [line]


def test_a_saved_game_shows_the_same(host):
    stored("Zoo")
    host.post(host.post("/games/new").url + "/rename", {"name": "Friday"})

    game, _pack = entries(host.get("/host")).values()

    assert game.startswith("Friday Saved game · 14 questions · about 15 min · unplayed")


@pytest.mark.parametrize("address", ["/host", "/host/packs"])
@pytest.mark.parametrize("words", ["zOO", "ЕЖИК", "zoo owl"])
def test_a_search_finds_titles_and_themes_and_chooses_what_it_found(host, address, words):
    zoo, _sea = stored("Zoo"), stored("Sea", themes=["Fish"])

    page = host.get(address, {"q": words})

    assert list(entries(page)) == checked(page) == [str(zoo.pk)]


def test_the_nearest_title_leads_a_search(host):
    packs = [stored(f"Pub night {number}") for number in (37, 370, 437)]

    page = host.get("/host/packs", {"q": "pub night 37"})

    assert list(entries(page)) == [str(pack.pk) for pack in packs]


def test_nothing_is_chosen_under_the_request_to_pick_a_pack(host):
    stored("Zoo")

    page = host.post("/host", {"way": "classic"})

    assert "Pick a pack." in page.text
    assert checked(page) == []


def test_a_search_keeps_the_choice_only_if_it_finds_it(host):
    zoo, sea = (str(stored(title).pk) for title in ("Zoo", "Sea"))

    assert checked(host.get("/host/packs", {"q": "owls", "pack": zoo})) == [zoo]
    assert checked(host.get("/host/packs", {"q": "sea", "pack": zoo})) == [sea]
    assert "Nothing found" in host.get("/host/packs", {"q": "(<b>\0", "pack": zoo}).text


def test_a_long_list_comes_in_pages_at_the_same_cost_with_the_chosen_pack_first(host):
    oldest = str(stored("Zoo").pk)
    with CaptureQueriesContext(connection) as few:
        host.get("/host")
    for number in range(PAGE_SIZE + 2):
        stored(f"Sea {number}", questions=1)

    with CaptureQueriesContext(connection) as many:
        host.get("/host")
    page = host.get("/host", {"pack": oldest})
    [more] = (tag for tag in parse(page.text).having("hx-get") if tag.tag == "button")
    rest = host.get(more["hx-get"])

    assert len(many) == len(few)
    assert filled_in(parse(page.text))["pack"] == next(iter(entries(page))) == oldest
    assert sorted(map(int, [*entries(page), *entries(rest)])) == sorted(
        Pack.objects.values_list("pk", flat=True)
    )
    assert "Show more" not in rest.text
