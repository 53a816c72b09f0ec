"""/games, and opening a room on a saved game."""

import pytest

from games.models import SavedGame
from packs import draft, importing
from packs.models import Pack, Question, Theme
from rooms.models import Room
from rooms.storage import store
from tests.packs.playing import mark_played
from tests.packs.sample_packs import question, words
from tests.rooms.markup import parse
from tests.rooms.remote import filled_in

HTMX = {"HX-Request": "true"}


def theme_called(name):
    cheap, dear = (question(price=price, content=words(f"{name}: {price}?")) for price in (10, 30))
    return draft.Theme(name=name, questions=(cheap, draft.Question(gap=True), dear))


def stored_pack(title):
    def pack_round(label, final=False):
        themes = tuple(theme_called(f"{title} {label}{n}") for n in (1, 2, 3))
        return draft.Round(name=label, final=final, themes=themes)

    rounds = (pack_round("easy"), pack_round("hard"), pack_round("final", final=True))
    info = draft.Info(authors=(f"{title} author", "Shared"))
    return importing.store(draft.Pack(title=title, rounds=rounds, info=info))


@pytest.fixture
def game(host):
    stored_pack("Zoo")
    stored_pack("Sea")
    url = host.post("/games/new").url
    change(host, url)
    return url


def recipe(**changes):
    packs = list(Pack.objects.values_list("pk", flat=True))
    sizes = {"rounds": 2, "themes_per_round": 2, "final_themes": 2, "modifiers_per_round": 0}
    return {"packs": packs, **sizes, **changes}


def post(host, url, **data):
    return parse(host.post(url, data, headers=HTMX).text)


def change(host, game, **changes):
    return post(host, f"{game}/change", **recipe(**changes))


def shown(host, game):
    tiles = [
        tile for tile in parse(host.get(game).text) if tile.tag == "li" and tile.having("href")
    ]
    return {t["id"]: t.having("href")[0].text for t in tiles if "id" in t.attributes}


def play(host, game, **changes):
    page = host.get("/host", {"game": game.removeprefix("/games/")})
    return host.post("/host", filled_in(parse(page.text)) | changes)


def script(response):
    return store.load(response.url.removeprefix("/host/")).state.script


def test_a_game_plays_under_its_name_at_its_own_prices(host, game):
    host.post(f"{game}/rename", {"name": "Friday"})

    evening = script(play(host, game))

    assert evening.title == "Friday"
    assert sorted(evening.authors) == ["Sea author", "Shared", "Zoo author"]
    assert [(r.name, sorted(theme.name[:-1] for theme in r.themes)) for r in evening.rounds] == [
        ("Round 1", ["Sea easy", "Zoo easy"]),
        ("Round 2", ["Sea hard", "Zoo hard"]),
        ("Final", ["Sea final", "Zoo final"]),
    ]
    prices = [[q and q.price for q in r.themes[0].questions] for r in evening.rounds[:2]]
    assert prices == [[100, None, 300], [200, None, 600]]
    assert evening.modifiers == ()


def test_surprise_cells_are_of_the_chosen_kinds(host, game):
    change(host, game, modifiers_per_round=2, modifier_kinds=["dud", "swap"])

    placed = sorted((cell.round, cell.kind) for cell in script(play(host, game)).modifiers)

    assert placed == [(0, "dud"), (0, "swap"), (1, "dud"), (1, "swap")]


def test_saved_games_come_first_on_the_hosts_page(host, game):
    page = parse(host.get("/host").text)

    keys = [field["value"] for field in page.having("name") if field["name"] == "pack"]
    assert keys[0] == filled_in(page)["pack"] == f"game-{SavedGame.objects.get().pk}"
    assert len(keys) == 3


def test_resizing_keeps_the_themes_and_dropping_a_pack_deals_again(host, game):
    before = shown(host, game)

    change(host, game, themes_per_round=3, final_themes=0)
    after = shown(host, game)
    assert len(after) == 6
    assert all(after[key] == name for key, name in before.items() if "place-0" not in key)

    change(host, game, packs=[Pack.objects.get(title="Sea").pk])
    assert [name[:3] for name in shown(host, game).values()] == ["Sea"] * 6


def test_a_swap_changes_one_theme(host, game):
    before = shown(host, game)

    post(host, f"{game}/rounds/1/themes/2/swap")

    [(key, name)] = shown(host, game).items() - before.items()
    assert (key, name[:-1]) == ("place-1-2", before[key][:-1])


def test_a_theme_is_chosen_from_the_spare_ones(host, game):
    before = shown(host, game)
    place = f"{game}/rounds/0/themes/1"
    options = [tag for tag in parse(host.get(f"{place}/choose").text) if tag.tag == "option"]
    options = [option for option in options if option["value"].isdecimal()]
    offered = {option.text.split(" · ")[0]: option["value"] for option in options}
    assert [name[4:-1] for name in offered if name not in before.values()] == ["final"] * 4

    name, pk = offered.popitem()
    post(host, f"{place}/swap", theme=pk)

    assert "no such theme" in post(host, f"{game}/rounds/0/themes/2/swap", theme=pk).text
    assert shown(host, game) == before | {"place-0-1": name}
    assert host.post(f"{place}/swap", {"theme": "owl"}).status_code == 400
    assert host.post(f"{game}/rounds/3/themes/1/swap").status_code == 404


def test_opening_a_room_plays_nothing(host, game):
    play(host, game)

    assert "played before" not in host.get(game).text.replace("Themes played before", "")


def test_played_themes_are_dealt_again_only_when_asked_for(host, game):
    change(host, game, rounds=3, themes_per_round=4, final_themes=0)
    mark_played(Question.objects.filter(theme__name__contains="easy", price=10))
    assert host.get(game).text.count(">played before<") == 6

    page = post(host, f"{game}/redeal")
    assert ["hard" in name for name in shown(host, game).values()] == [True] * 6
    assert "6 themes have been played before, and are left out." in page.text
    assert "no such theme" in post(host, f"{game}/rounds/1/themes/1/swap").text

    post(host, f"{game}/change", deals_played="True")
    assert len(shown(host, game)) == 12


def test_a_game_whose_packs_are_all_played_is_not_dealt_empty(host, game):
    before = shown(host, game)
    mark_played(Question.objects.filter(price=10))

    assert "Every theme of these packs has been played" in post(host, f"{game}/redeal").text
    assert shown(host, game) == before


def test_a_fix_in_a_pack_reaches_the_game(host, game):
    name = shown(host, game)["place-1-1"]
    Question.objects.filter(theme__name=name).update(right="Barn owl")
    Theme.objects.filter(name=name).update(name="Owls")

    theme = script(play(host, game)).rounds[0].themes[0]

    assert (theme.name, theme.questions[0].answer) == ("Owls", "Barn owl")


def test_lost_themes_are_counted_and_block_the_start_until_repaired(host, game):
    before = shown(host, game)
    gone = next(name for name in before.values() if name.startswith("Zoo"))
    host.post(f"/editor/themes/{Theme.objects.get(name=gone).pk}/remove")
    assert "1 theme is lost" in host.get("/games").text
    assert gone in host.get(game).text
    sea = Pack.objects.get(title="Sea").pk
    host.post(f"/editor/packs/{sea}/trash")

    for page in (host.get("/games"), host.get(game), play(host, game, skip_faulty="on")):
        assert "4 themes are lost" in page.text
        assert f"{game}/repair" in page.text
    assert not Room.objects.exists()
    host.post(f"/editor/packs/{sea}/restore")
    assert "1 theme is lost" in host.get(game).text
    host.post(f"/editor/packs/{sea}/trash")

    host.post(f"{game}/repair")

    assert len(shown(host, game).items() & before.items()) == 2
    names = [theme.name for r in script(play(host, game)).rounds for theme in r.themes]
    assert [name[:3] for name in names] == ["Zoo"] * 6


def test_a_repair_on_the_way_to_playing_again_leads_back_to_that_room(host, game):
    again = f"/host?again={play(host, game).url.removeprefix('/host/')}"
    saved = SavedGame.objects.get()
    saved.slots.first().theme.delete()
    refusal = host.post(
        again, filled_in(parse(host.get(again).text)) | {"pack": f"game-{saved.pk}"}
    )
    [button] = parse(refusal.text).having("formaction")

    assert host.post(button["formaction"]).url == f"{again}&game={saved.pk}"
    assert saved.slots.exclude(theme=None).count() == 6


def test_too_few_themes_are_explained(host, game):
    text = change(host, game, rounds=3, themes_per_round=5, final_themes=7).text

    assert "The rounds need 15 themes, and the chosen packs have 12." in text
    assert "The final needs 7 themes, and the finals of the chosen packs have 6." in text
    assert [len(r.themes) for r in script(play(host, game)).rounds] == [4, 4, 4, 6]

    for pack in Pack.objects.all():
        post(host, f"{game}/change", untick="packs", choice=pack.pk)
    assert "This game is not ready to play." in play(host, game).text


def test_a_faulty_question_is_linked_and_can_be_left_out(host, game):
    row = Question.objects.get(theme__name=shown(host, game)["place-2-2"], price=30)
    Question.objects.filter(pk=row.pk).update(right="")

    for response in (host.get(game), play(host, game)):
        links = {link.text: link["href"] for link in parse(response.text).having("href")}
        assert links[f"Round 2 · {row.theme} · 600"] == f"/editor/questions/{row.pk}"
    theme = script(play(host, game, skip_faulty="on")).rounds[1].themes[1]
    assert [cell and cell.price for cell in theme.questions] == [200, None, None]


def test_a_bad_recipe_changes_nothing(host, game):
    before = shown(host, game)
    bad = {"rounds": 0, "final_themes": 11, "modifiers_per_round": 6, "modifier_kinds": "x"}

    for name, value in bad.items():
        assert change(host, game, **{name: value}).having("role")[0]["role"] == "alert"
    assert shown(host, game) == before


def test_deleting_a_game_leaves_its_packs(host, game):
    pk = SavedGame.objects.get().pk

    host.post(f"{game}/delete")

    assert host.get(game).status_code == 404
    assert "That game or pack is gone." in play(host, game, pack=f"game-{pk}").text
    assert Theme.objects.count() == 18


@pytest.mark.parametrize("page", ["/games/{}/delete", "/admin/games/savedgame/{}/delete/"])
def test_a_deleted_game_comes_back_from_the_trash_with_its_themes(host, game, page):
    saved = SavedGame.objects.get()
    dealt = list(saved.slots.values_list("theme", flat=True))
    host.post(page.format(saved.pk), {"post": "yes"})
    assert saved.name not in host.get("/games").text
    assert saved.name in host.get("/host/trash").text

    host.post(f"/host/trash/saved/{saved.pk}/restore")

    assert list(SavedGame.objects.get().slots.values_list("theme", flat=True)) == dealt


@pytest.mark.parametrize("page", ["/host/trash/saved/{}/erase", "/host/trash/empty"])
def test_only_a_game_in_the_trash_is_erased(host, game, page):
    erase = page.format(SavedGame.objects.get().pk)
    host.post(erase)
    host.post(f"{game}/delete")
    assert SavedGame.including_trashed.exists()

    host.post(erase)

    assert not SavedGame.including_trashed.exists()


def test_a_game_made_in_the_admin_is_dealt_and_can_be_repaired_there(host):
    stored_pack("Zoo")
    admin = "/admin/games/savedgame"
    inline = {"slots-TOTAL_FORMS": 0, "slots-INITIAL_FORMS": 0}

    host.post(f"{admin}/add/", recipe(name="Friday", **inline))

    saved = SavedGame.objects.get(name="Friday")
    assert saved.slots.count() == 6
    saved.slots.first().theme.delete()
    assert host.get(f"{admin}/{saved.pk}/change/").status_code == 200
    assert '<td class="field-lost_themes">1<' in host.get(f"{admin}/").text
    host.post(f"{admin}/", {"action": "repair", "_selected_action": saved.pk})
    assert saved.slots.exclude(theme=None).count() == 6


def test_one_change_leaves_the_other_choices_and_the_themes_as_they_are(host, game):
    before = shown(host, game)

    post(host, f"{game}/change", modifiers_per_round=2)
    post(host, f"{game}/change", untick="modifier_kinds", choice="dud")
    post(host, f"{game}/change", tick="packs", choice=Pack.objects.first().pk)

    saved = SavedGame.objects.get()
    assert (saved.themes_per_round, saved.modifiers_per_round, saved.packs.count()) == (2, 2, 2)
    assert (len(saved.modifier_kinds), shown(host, game)) == (7, before)


def test_a_theme_emptied_of_questions_is_lost_until_it_is_replaced(host, game):
    name = shown(host, game)["place-1-1"]
    Question.objects.filter(theme__name=name, gap=False).delete()

    assert "no questions are left in it" in host.get(game).text
    for page in (host.get("/games"), host.get(game), play(host, game, skip_faulty="on")):
        assert "1 theme is lost" in page.text
    host.post(f"{game}/repair")

    assert [len(one.themes) for one in script(play(host, game)).rounds] == [2, 2, 2]


@pytest.mark.parametrize(
    ("way", "first", "second"),
    [
        ("classic", [100, 300], [200, 600]),
        ("everyone", [100, 300], [200, 600]),
        ("american", [10, 30], [10, 30]),
        ("sport", [10, 30], [10, 30]),
    ],
)
def test_a_packs_own_prices_are_kept_where_the_way_calls_for_them(host, game, way, first, second):
    rounds = script(play(host, game, way=way)).rounds[:2]

    prices = [[cell.price for cell in one.themes[0].questions if cell] for one in rounds]

    assert prices == [first, second]
