from random import Random

import pytest
from django.utils import translation

from games.engine.core import Context, Dealt, Tick
from games.engine.kittens.actions import Inspect
from games.engine.kittens.game import GAME
from games.engine.kittens.options import Options
from tests.engine.kittens.test_whole_games import any_move
from tests.rooms.table_log import log_line

RARE = {"played_five", "noped_back", "got_nothing", "hid_at_random"}


def cues_of_a_game(seed):
    rng, now = Random(seed), 0
    state = GAME.start(Options("stacking", "chosen", True, "chosen"), (0, 1, 2, 3), rng)
    openers = [(None, Dealt()), ("host", Inspect())]
    while not GAME.result(state):
        by, action = openers.pop(0) if openers else any_move(state, rng) or (None, Tick())
        if action == Tick():
            now = GAME.deadline(state)
        step = GAME.reduce(state, action, Context(by, now, rng))
        state = step.state
        yield from step.cues


@pytest.mark.parametrize("language", ["en", "ru"])
def test_whatever_happens_in_a_game_has_words_in_the_log(language):
    logged = {cue.name: cue for seed in range(50) for cue in cues_of_a_game(seed) if cue.tone}

    with translation.override(language):
        assert [name for name, cue in logged.items() if not log_line("kittens", cue)] == []
    assert set(logged) >= RARE
