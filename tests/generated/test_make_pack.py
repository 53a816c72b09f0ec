"""`jeopardy make_pack`, and how a game's themes are put together."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from packs import draft
from packs.exporting import export
from packs.generated.catalogue import all_kinds
from packs.generated.evening import Order, Wish, compose
from packs.generated.themes import RUNGS, split_origin
from packs.importing import import_all
from packs.models import Pack, Question
from packs.rows_to_draft import to_draft
from tests.packs.playing import mark_played


@pytest.fixture
def make_pack(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path

    def make(*arguments):
        output = StringIO()
        call_command("make_pack", "--json", *arguments, stdout=output)
        return json.loads(output.getvalue())

    return make


def origins(summary):
    rows = Question.objects.filter(theme__round__pack=summary["id"]).order_by("pk")
    return dict(rows.values_list("origin", "pk"))


def test_it_makes_a_playable_pack_in_the_language_asked_for(make_pack):
    summary = make_pack("--language", "ru", "--seed", "7", "--rounds", "3")

    counts = [summary[key] for key in ("rounds", "themes", "questions", "playable", "notes")]
    assert counts == [4, 21, 93, True, []]
    pack = to_draft(Pack.objects.get())
    assert [one.name for one in pack.rounds] == ["Раунд 1", "Раунд 2", "Раунд 3", "Финал"]
    assert [cell.price for cell in pack.rounds[1].themes[0].questions] == [200, 400, 600, 800, 1000]
    subjects = [split_origin(origin)[1] for origin in origins(summary)]
    assert len(set(subjects)) == 93
    for _place, item in draft.media_items(pack):
        assert int(item.name.partition(".")[0], 16)


def test_a_seed_gives_the_same_pack_until_its_questions_are_played(make_pack):
    first, same, other = (origins(make_pack("--seed", seed, "--rounds", "1")) for seed in "112")
    assert list(first) == list(same) != list(other)

    mark_played(Question.objects.filter(pk__in=first.values()))

    assert Question.objects.filter(pk__in=same.values(), played=True).count() == len(same)
    Pack.objects.all().delete()
    assert not origins(make_pack("--seed", "1", "--rounds", "1")).keys() & first.keys()


@pytest.mark.parametrize("wrong", [["--rounds", "0"], ["--rounds", "7"], ["--language", "de"]])
def test_a_wrong_option_is_named_and_nothing_is_stored(make_pack, wrong):
    with pytest.raises(CommandError, match=wrong[0]):
        make_pack(*wrong)

    assert not Pack.including_partial.exists()


def flags(audience="family", **sets):
    order = Order(wishes=[Wish(1, "flags")], language="en", audience=audience, seed="1", **sets)
    return [question.origin for question in compose(order)[0].theme.questions]


@pytest.mark.parametrize("audience", RUNGS)
def test_a_theme_climbs_its_audiences_levels(audience):
    ladder = all_kinds()["flags"].subjects("en")
    level = {f"flags:{one}": number for number, rung in enumerate(ladder, 1) for one in rung}

    assert tuple(level[origin] for origin in flags(audience)) == RUNGS[audience]


def test_when_all_else_has_run_out_other_games_give_way_before_the_played():
    every = {f"flags:{one}" for rung in all_kinds()["flags"].subjects("en") for one in rung}
    unplayed = flags()

    assert flags(played=every - set(unplayed), reserved=every) == unplayed
    assert len(flags(played=every)) == 5


@pytest.mark.parametrize("extension", ["siq", "zip"])
def test_an_exported_pack_comes_back_with_what_was_played(make_pack, tmp_path, extension):
    made = make_pack("--seed", "1", "--rounds", "1")
    mark_played(Question.objects.order_by("pk")[:3])
    export(Pack.objects.get(), tmp_path / f"pack.{extension}")

    [copy] = import_all(tmp_path / f"pack.{extension}")

    assert list(origins({"id": copy.pk})) == list(origins(made))
    assert Question.objects.filter(theme__round__pack=copy, played=True).count() == 3
    assert not copy.notes.exists()
