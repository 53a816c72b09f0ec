"""Quick game on /host, and the generated themes of the builder."""

import re
from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from games.builder import quick_game
from games.models import SavedGame
from jeopardy.rehearsal.findings import rehearse
from packs import draft, importing, library
from packs.contents import Contents, tallies
from packs.generated import storing
from packs.models import Pack, Question, Theme
from packs.renditions import preparing
from rooms.models import Room
from rooms.storage import store
from tests.packs.playing import mark_played, save
from tests.packs.sample_packs import question, words
from tests.rooms.markup import parse
from tests.rooms.remote import filled_in

HTMX = {"HX-Request": "true"}


def press_quick_game(host, address="/host", **choices):
    form = filled_in(parse(host.get(address).text)) | {"quick": "on", "minutes": 20, **choices}
    return host.post(address, form)


def state_of(response):
    return store.load(response.url.removeprefix("/host/")).state


def questions_of(game):
    return Question.objects.filter(theme__in=game.slots.values("theme"))


def origins(game):
    return list(questions_of(game).exclude(origin="").values_list("origin", flat=True))


def own_pack(name, text="Who hoots?", right="Owl", count=5, item=None, **details):
    cell = question(content=(*words(f"{text} {name}"), *filter(None, [item])), right=(right,))
    theme = draft.Theme(name=name, questions=(cell,) * count)
    return importing.store(draft.Pack(rounds=(draft.Round(themes=(theme,)),), **details))


def own_themes(game):
    return sorted(slot.name for slot in game.slots.all() if not slot.is_generated)


def test_one_press_opens_a_room_with_a_cat_an_auction_and_a_final(host):
    state = state_of(press_quick_game(host, language="ru", way="american", leader="nobody"))

    board, final = state.script.rounds
    kinds = Counter(cell.kind for theme in board.themes for cell in theme.questions)
    assert kinds == {"simple": 18, "cat": 1, "auction": 1}
    assert min(cell.think_ms for _place, cell in state.script.questions()) >= 15_000
    assert (final.final, len(final.themes)) == (True, 3)
    assert (state.script.language, board.name, final.name) == ("ru", "Раунд 1", "Финал")
    assert (state.settings.specials, bool(state.pilot)) == ("daily_doubles", True)


def test_a_quick_game_that_waits_for_its_media_is_not_dealt_again(host, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(preparing, "start", lambda recipes, followed: "job")
        page = press_quick_game(host)
    again = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))

    assert (page.status_code, host.post("/host", again).status_code) == (202, 302)
    assert again["pack"] == f"game-{SavedGame.objects.get().pk}"


def test_ten_games_in_a_row_repeat_no_question_and_each_passes_the_check(host):
    dealt = []
    for _game in range(10):
        game = quick_game.deal(20, "family", "en")
        dealt += origins(game)
        rehearsal = rehearse(f"game-{game.pk}")
        assert (rehearsal.questions_played, rehearsal.problems) == (23, [])

    assert len(set(dealt)) == 230


@pytest.mark.parametrize("minutes", quick_game.SIZES)
def test_a_game_is_as_long_as_asked_and_varied(host, minutes):
    game = quick_game.deal(minutes, "grown_up", "en")

    themes = tallies(Theme.objects.filter(pk__in=game.slots.values("theme")))
    one_final = [theme._replace(final=theme.final and 1) for theme in themes]
    assert Contents(one_final).minutes == minutes
    on_boards = questions_of(game).filter(theme__round__final=False, position=1)
    kinds = [one.origin.partition(":")[0] for one in on_boards]
    assert len(set(kinds)) == len(kinds)


def test_only_the_hosts_sound_unplayed_themes_in_that_language_are_mixed_in(host):
    own_pack("Fit")
    own_pack("Mislabelled", language="ru", restriction="6+")
    own_pack("Русская", text="Кто ухает?", language="en")
    own_pack("Deutsch", language="de")
    own_pack("Named", language="Deutsch")
    own_pack("Adult", restriction="6+, 18+")
    storing.make_pack("en", "grown_up", "1", rounds=1)
    own_pack("Unfinished", right="")
    own_pack("Long", count=12)
    own_pack("Online", item=draft.Item(kind="image", url="https://example.org/owl.png"))
    Theme.objects.filter(round__pack=own_pack("Unread")).update(unchecked=True)
    mark_played(Question.objects.filter(theme__round__pack=own_pack("Played")))
    own_pack("Played")
    own_pack("Fit")
    own_pack("Anime", text="2007", right="Наруто", language="Русский")
    own_pack("Kept for Friday")
    friday = SavedGame.objects.create()
    friday.slots.create(round=1, position=1, theme=Theme.objects.get(name="Kept for Friday"))

    assert own_themes(quick_game.deal(45, "family", "en")) == ["Fit", "Mislabelled"]
    assert own_themes(quick_game.deal(20, "grown_up", "en")) == ["Adult"]
    assert own_themes(quick_game.deal(20, "grown_up", "ru")) == ["Anime", "Русская"]


@pytest.mark.parametrize(
    "wrong", [{"minutes": 7}, {"audience": ""}, {"buzz_open_ms": "soon"}, {"way": "x"}]
)
def test_a_wrong_choice_deals_nothing_and_opens_no_other_pack(host, wrong):
    own_pack("Fit")

    assert "Check the choices" in press_quick_game(host, **wrong).text
    assert not Room.objects.exists()
    assert not SavedGame.objects.exists()


def test_quick_games_clutter_no_list_and_only_what_the_host_touched_outlasts_them(
    host, monkeypatch
):
    monkeypatch.setattr(quick_game, "KEPT_GAMES", 1)
    renamed = quick_game.deal(20, "family", "en")
    host.post(f"/games/{renamed.pk}/rename", {"name": "Friday"})
    edited = questions_of(quick_game.deal(20, "family", "en")).first()
    Question.objects.filter(pk=edited.pk).update(right="My own answer")
    latest = quick_game.deal(20, "family", "en")
    assert not library.shelved().exists()
    Pack.objects.update(created_at=timezone.now() - timedelta(hours=1))

    host.post(f"/games/{latest.pk}/repair")

    assert set(SavedGame.objects.all()) == {renamed, latest}
    assert list(library.shelved()) == [edited.theme.round.pack]
    assert Pack.objects.count() == 7 + 7 + 1


def test_a_quick_game_is_kept_once_a_theme_of_it_is_edited(host, monkeypatch):
    monkeypatch.setattr(quick_game, "KEPT_GAMES", 1)
    edited = quick_game.deal(20, "family", "en")
    save(host, edited.slots.first().theme, "name", "Ours")

    quick_game.deal(20, "family", "en")

    assert list(SavedGame.objects.filter(quick=False)) == [edited]


@pytest.fixture
def built(host):
    for name in ("Owls", "Bats", "Cats"):
        own_pack(name)
    game = host.post("/games/new").url
    host.post(f"{game}/change", {"rounds": 1, "final_themes": 1})
    return SavedGame.objects.get()


def test_the_builder_deals_generated_themes_by_turns_with_the_packs(host, built):
    host.post(f"/games/{built.pk}/change", {"generated": "family"})

    generated = {slot.place: slot.is_generated for slot in built.slots.all()}
    assert generated == {(0, 1): True, (1, 1): True, (1, 2): False, (1, 3): True, (1, 4): False}
    assert "need" not in parse(host.get(f"/games/{built.pk}").text).by_id("themes").text


def test_a_kind_is_chosen_for_one_place_and_edited_like_any_theme(host, built):
    place = f"/games/{built.pk}/rounds/1/themes/2"
    assert '<option value="flags">' in host.get(f"{place}/choose").text

    host.post(f"{place}/swap", {"theme": "flags"}, headers=HTMX)

    assert {origin.partition(":")[0] for origin in origins(built)} == {"flags"}
    theme = built.slots.get(round=1, position=2).theme
    assert theme.round.pack not in library.shelved()
    save(host, theme, "name", "Our flags")
    assert "Our flags" in host.get(f"/games/{built.pk}").text
    assert theme.round.pack in library.shelved()
    editor = host.get(f"/editor/themes/{theme.pk}").text
    assert f'href="/games/{built.pk}"' in editor
    assert f'href="/host?game={built.pk}"' in editor


def test_another_generated_theme_keeps_the_rounds_cat_and_auction(host):
    game = quick_game.deal(20, "family", "en")
    before = origins(game)

    for position in range(1, 5):
        host.post(f"/games/{game.pk}/rounds/1/themes/{position}/swap")

    assert len(set(origins(game)) - set(before)) == 20
    assert Counter(one.kind for one in questions_of(game)) == {"simple": 21, "cat": 1, "auction": 1}


def test_the_page_offers_the_last_quick_games_choices(host):
    quick_game.deal(20, "family", "ru")

    form = filled_in(parse(host.get("/host").text))

    assert [form[name] for name in ("minutes", "audience", "language")] == ["20", "family", "ru"]


def test_unticking_one_of_several_played_packs_leaves_the_others_themes(host, built):
    mark_played(Question.objects.all())
    owls = Pack.objects.get(rounds__themes__name="Owls")

    host.post(f"/games/{built.pk}/change", {"untick": "packs", "choice": owls.pk})

    assert own_themes(built) == ["Bats", "Cats"]
