"""Every game in the catalogue, played at random.

A game brings a module `tests.engine.<key>.moves` with:

- `OPTIONS`, a strategy of its options, and `STRAY`, one of any (role, action), legal or not;
- `offered(state)`, the moves that its screens offer, and `likely(state, now)`, those worth trying;
- `PHASES` and `phase(state)`;
- `with_other_secrets(state, role)`, and `check(state)`, which asserts the game's own invariants;
- `GAMES_PLAYED`, if its games are so long that it plays fewer.
"""

from importlib import import_module
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, currently_in_test_context, given, note, settings
from hypothesis import strategies as st

from games.engine.catalog import GAMES, TABLE_GAMES
from games.engine.core import (
    WHOLE_SEAT,
    Context,
    Dealt,
    Joined,
    Left,
    Refused,
    Resumed,
    TableGame,
    Tick,
)

GAMES_PLAYED = 200
STEPS = 40
MORE_ROUNDS = 10
STEPS_TO_FINISH = 2000
TABLE_GAMES_PLAYED = 60
TURNS = st.sampled_from(["likely"] * 12 + ["stray"] * 4 + ["tick", "join", "leave", "resume"])
WAITS_MS = st.sampled_from([100, 0, 400, 3000])
ROUND_TRIPS = {1: 10, 2: 300, 3: 900}


class Table:
    """Plays as a room would, and checks every state on the way."""

    def __init__(self, game, moves, options, seats, seed):
        self.game, self.moves, self.options, self.seed = game, moves, options, seed
        self.at_table = isinstance(game, TableGame)
        self.first_seats = seats
        self.seats = list(seats)
        self.last_seat = len(seats)
        self.now = 0
        self.log = []
        self.phases = set()
        self.state = self.start()
        self.check_state()
        if self.at_table:
            self.play(None, Dealt())

    def start(self):
        return self.game.start(self.options, self.first_seats, Random(self.seed))

    def reduce(self, state, revision, now, by, action):
        rng = Random(f"{self.seed}:{revision}")
        context = Context(by, now, rng, revision, ROUND_TRIPS.get(by, 0), ROUND_TRIPS)
        return self.game.reduce(state, action, context)

    def play(self, by, action):
        entry = (len(self.log) + 1, self.now, by, action)
        if currently_in_test_context():
            note(entry)
        previous, saved = self.state, msgspec.json.encode(self.state)
        try:
            step = self.reduce(previous, *entry)
        except Refused:
            assert by is not None, "the room's own events are never refused"
            return
        finally:
            assert msgspec.json.encode(previous) == saved
        assert step.cues or not step.undo_point, "an undo point is named after its first cue"
        self.log.append(entry)
        self.state = step.state
        self.check_state()
        if step.concerns is not None:
            self.check_only_changed(previous, action, step.concerns)

    def join(self):
        self.last_seat += 1
        self.seats.append(self.last_seat)
        self.play(None, Joined(self.last_seat))

    def take_turn(self, draw):
        self.now += draw(WAITS_MS)
        match draw(TURNS):
            case "likely" if likely := self.moves.likely(self.state, self.now):
                self.play(*draw(st.sampled_from(likely)))
            case "tick":
                self.now = max(self.now, self.game.deadline(self.state) or 0)
                self.play(None, Tick())
            case "leave" if self.seats:
                seat = draw(st.sampled_from(tuple(self.seats)))
                self.seats.remove(seat)
                self.play(None, Left(seat))
            case "join" | "leave" if not self.at_table:
                self.join()
            case "resume":
                self.play(None, Resumed())
            case _:
                self.play(*draw(self.moves.STRAY))

    def take_likely_turn(self, rng):
        self.now += rng.choice([100, 3000, 30_000])
        self.play(*rng.choice([*self.moves.likely(self.state, self.now), (None, Tick())]))

    def finish(self):
        if not (self.seats or self.at_table):
            self.join()
        for _ in range(STEPS_TO_FINISH):
            if self.game.result(self.state):
                return
            if offered := self.moves.offered(self.state):
                self.play(*offered[0])
            else:
                self.now = max(self.now, self.game.deadline(self.state))
                self.play(None, Tick())
        pytest.fail("the offered moves go round in a circle")

    def replayed(self):
        state = self.start()
        for entry in self.log:
            state = self.reduce(state, *entry).state
        return state

    def check_state(self):
        self.phases.add(self.moves.phase(self.state))
        hash(self.game.scene(self.state))
        self.moves.check(self.state)
        self.check_saving()
        self.check_views()
        self.check_way_forward()

    def check_saving(self):
        def reloaded(value, kind):
            return msgspec.json.decode(msgspec.json.encode(value), type=kind)

        game = self.game
        assert reloaded(self.state, game.state_type) == self.state
        if not self.at_table:
            thin = reloaded(game.thin(self.state), game.state_type)
            assert game.fill(thin, reloaded(self.options, game.options_type)) == self.state

    def check_views(self):
        for role in ("host", "tv", *self.seats):
            view = self.game.view(self.state, role, WHOLE_SEAT)
            hash(tuple(view.values()))
            named = self.first_seats if self.at_table else self.seats
            assert set(seats_named(msgspec.to_builtins(view))) <= {None, *named}
            other = self.moves.with_other_secrets(self.state, role)
            assert self.game.view(other, role, WHOLE_SEAT) == view

    def check_only_changed(self, previous, action, concerned):
        game = self.game
        assert game.scene(previous) == game.scene(self.state)
        is_press = game.outlives_scene(action)
        assert is_press or game.deadline(previous) == game.deadline(self.state)
        for role in {"host", "tv", *self.seats} - set(concerned):
            assert game.view(previous, role, WHOLE_SEAT) == game.view(self.state, role, WHOLE_SEAT)

    def check_way_forward(self):
        offered = self.moves.offered(self.state)
        waiting = self.at_table and self.game.deadline(self.state) is not None
        assert offered or waiting or not self.seats or self.game.result(self.state)
        for move in offered:
            assert self.reduce(self.state, len(self.log) + 1, self.now, *move).state != self.state


def seats_named(value):
    """A quiz room can put a name only to a seat that is still taken."""
    if isinstance(value, dict):
        yield value.get("seat")
        value = tuple(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from seats_named(item)


@pytest.mark.parametrize("key", GAMES)
def test_random_play_keeps_every_promise_to_the_room(key):
    moves = import_module(f"tests.engine.{key.replace('-', '_')}.moves")
    counts = GAMES[key].players if key in TABLE_GAMES else [3, 2, 4, 1]
    usual = TABLE_GAMES_PLAYED if key in TABLE_GAMES else GAMES_PLAYED
    reached, set_ups = set(), []

    @settings(
        max_examples=getattr(moves, "GAMES_PLAYED", usual),
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(moves.OPTIONS, st.sampled_from(counts), st.integers(0, 999), st.data())
    def play(options, players, seed, data):
        set_ups.append((options, tuple(range(1, players + 1))))
        table = Table(GAMES[key], moves, *set_ups[-1], seed)
        for _ in range(STEPS):
            table.take_turn(data.draw)
        reached.update(table.phases)
        table.finish()
        assert table.replayed() == table.state

    play()
    # Hypothesis draws differently as other modules are loaded, and may miss a rare phase.
    for seed, set_up in enumerate(set_ups * MORE_ROUNDS):
        if reached >= moves.PHASES:
            break
        table, rng = Table(GAMES[key], moves, *set_up, seed), Random(seed)
        for _ in range(STEPS * 2):
            table.take_likely_turn(rng)
        reached.update(table.phases)

    assert reached == moves.PHASES
