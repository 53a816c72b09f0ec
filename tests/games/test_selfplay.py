import json
from collections import Counter
from dataclasses import replace
from io import StringIO
from itertools import permutations

import pytest
from django.core.management import CommandError, call_command
from msgspec import Struct

from games import selfplay
from games.engine.catalog import TABLE_GAMES
from games.engine.core import Intent, Part, Refused, Result, Step, TableGame, Tick


class Race(Struct, frozen=True):
    """The first to move wins. The bell rings each second, and the third ends it in a draw."""

    seats: tuple[int, ...] = ()
    bells: int = 0
    winners: tuple[int, ...] = ()


class Lane(Part, frozen=True):
    seat: int
    bells: int


def reduce(race, action, context):
    if action == "cheat":
        raise Refused("no_cheating")
    if action == "run":
        return Step(Race(race.seats, race.bells, (context.by,)))
    return Step(Race(race.seats, context.now // 1000) if action == Tick() else race)


def result(race):
    if race.winners or race.bells == 3:
        return Result(dict.fromkeys(race.seats, 0), race.winners)
    return None


BOTS = {
    "quick": lambda view, rng: Intent("run", 100),
    "steady": lambda view, rng: Intent("run", 900),
    "slow": lambda view, rng: Intent("run", 1000),
    "inside": lambda view, rng: Intent("run", 100 + view["hand"].seat),
    "outside": lambda view, rng: Intent("run", 100 + view["hand"].seat),
    "late": lambda view, rng: Intent("run", 500) if view["hand"].bells == 2 else None,
    "idle": lambda view, rng: None,
    "cheat": lambda view, rng: Intent("cheat", 0),
}


def race(*levels, games=2, deadline=lambda race: 1000 * (race.bells + 1), **changes):
    game = TableGame(
        options_type=tuple,
        state_type=Race,
        action_type=str,
        start=lambda options, seats, rng: Race(seats),
        reduce=reduce,
        view=lambda race, seat, member: {"hand": Lane(seat, race.bells)},
        result=result,
        deadline=deadline,
        bots=BOTS,
        players=range(2, 4),
        underway=bool,
        scene=hash,
    )
    return selfplay.play(replace(game, **changes), levels, games, seed=0)


def run(line):
    output = StringIO()
    call_command("selfplay", *line.split(), stdout=output)
    return output.getvalue()


def test_the_bot_with_the_shorter_pause_moves_first():
    assert race("steady", "quick").mean == {"steady": 0, "quick": 1}


def test_a_deadline_beats_a_move_and_a_changed_view_drops_the_plan():
    assert race("slow", "idle").mean == {"slow": 0.5, "idle": 0.5}


def test_a_bot_thinks_again_when_its_view_changes():
    assert race("late", "idle").mean == {"late": 1, "idle": 0}


def test_each_level_takes_each_seat_in_turn_and_is_averaged_over_its_seats():
    assert race("inside", "outside", "outside", games=3).mean == {"inside": 1 / 3, "outside": 1 / 3}


def test_a_refused_move_is_counted_and_not_tried_again_on_the_same_view():
    assert race("cheat", "idle", games=1).refused == 3


@pytest.mark.parametrize("deadline", [None, 0], ids=["stalled", "endless"])
def test_a_game_with_no_end_is_not_finished(deadline):
    summary = race("idle", "idle", games=1, deadline=lambda race: deadline)

    assert (summary.finished, summary.mean) == (0, {})


def test_the_standard_error_counts_each_game_once():
    summary = race("inside", "outside", "outside", games=3)

    assert summary.standard_error == pytest.approx({"inside": 1 / 3, "outside": 1 / 6})
    assert race("quick", "slow", games=1).standard_error == {"quick": None, "slow": None}


def test_exact_values_count_in_place_of_wins():
    values = Result({0: 3, 1: -3}, (0,), values={0: 2.5, 1: -2.5})

    assert race("quick", "slow", games=1, result=lambda race: values).mean["slow"] == -2.5


@pytest.mark.parametrize(("move", "finished", "refused"), [("run", 1, 0), ("cheat", 0, 1)])
def test_the_continue_move_is_made_when_nobody_has_another(move, finished, refused):
    summary = race("idle", "idle", games=1, deadline=lambda race: None, continue_move=move)

    assert (summary.finished, summary.refused) == (finished, refused)


def test_a_game_with_stand_ins_seats_more_levels_than_seats_in_every_order_evenly():
    asked = []
    bots = {name: lambda view, rng, name=name: asked.append(name) for name in "abcd"}
    with_stand_ins = {"players": range(3, 4), "stand_in_level": "a", "bots": bots}

    race(*"abcd", games=48, deadline=lambda race: None, **with_stand_ins)

    seatings = Counter(tuple(asked[start : start + 3]) for start in range(0, len(asked), 3))
    assert seatings == dict.fromkeys(permutations("abcd", 3), 2)


def test_any_number_of_jobs_gives_the_same_output(monkeypatch):
    monkeypatch.setattr(selfplay, "ALONE_SECONDS", 0)
    line = "preferans --levels novice,amateur,pro,master --games 3 --jobs"

    report = run(f"{line} 2")

    assert report == run(f"{line} 1")
    assert report.splitlines()[:2] == [
        "Games finished: 3 of 3",
        "Mean result in whists, ± its standard error:",
    ]


@pytest.mark.parametrize("key", TABLE_GAMES)
def test_every_table_game_finishes_and_a_seed_repeats_it(key):
    game = TABLE_GAMES[key]
    levels = (list(game.bots)[:2] * game.players[0])[: game.players[0]]
    games = 1 if selfplay.takes_turns(game) else 6
    line = f"{key} --levels {','.join(levels)} --games {games} --seed 7 --jobs 1 --json"

    output = run(line)

    summary = json.loads(output)
    assert (summary["finished"], summary["refused"]) == (games, 0)
    assert set(summary["mean"]) == set(levels)
    assert run(line) == output


def test_another_seed_plays_other_games():
    line = "stack-tac-toe --levels easy,medium --games 5 --jobs 1 --seed"

    assert len({run(f"{line} {seed}") for seed in range(10)}) > 1


def test_the_report_gives_each_level_a_line():
    assert run("stack-tac-toe --levels easy,easy --games 3").splitlines() == [
        "Games finished: 3 of 3",
        "Mean result (1 a win, 0.5 a draw), ± its standard error:",
        "  easy      0.500 ± 0.000",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess --levels easy,easy", "no table game “chess”.*stack-tac-toe"),
        ("quiz --levels easy,easy", "no table game “quiz”"),
        ("stack-tac-toe --levels easy,smart", "no level “smart”.*easy, medium, perfect"),
        ("stack-tac-toe --levels easy,", "no level “”"),
        ("stack-tac-toe", "each seat: 2"),
        ("stack-tac-toe --levels easy,easy,easy", "each seat: 2"),
        ("preferans --levels pro,master", "each seat: 3"),
        ("stack-tac-toe --levels easy,easy --jobs 0", "--jobs must be at least 1"),
        ("stack-tac-toe --levels easy,easy --games 0", "--games must be at least 1"),
        ("stack-tac-toe --levels easy,easy --games many", "--games must be a whole number"),
        ("stack-tac-toe --levels easy,easy --seed 1.5", "--seed must be a whole number"),
    ],
)
def test_a_refusal_names_its_cause(line, cause):
    with pytest.raises(CommandError, match=cause):
        run(line)
