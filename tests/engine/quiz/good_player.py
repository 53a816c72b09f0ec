"""A model of a good player, to measure the bots against. Run it for the whole table.

They know 70% of the questions, and never press for the rest. One answer in ten is still lost, to a
false memory or a typo. They press 0.9 s after the light at the median, one time in six within
0.5 s and as often after 1.6 s. A written answer takes them 7 s to read, recall and type. In Sport
they too wait for most of the question. They pick, bid and bet as a bot that knows as much would.
"""

from math import log
from random import Random

from games.engine.core import Intent
from games.engine.quiz import actions as a
from games.engine.quiz.game import GAME
from games.engine.quiz.settings import WAYS
from games.engine.quiz.unhosted import bots
from games.engine.quiz.views.phone import Button
from tests.engine.quiz.table import ANYA, BORYA, auction, board, cat, final, question
from tests.engine.quiz.unhosted import Unhosted, play_out

KNOWS = 0.7
KEEPS = 0.9
PRESS_MS, PRESS_SPREAD = 900, 0.6
WRITE_MS, WRITE_SPREAD = 7000, 0.35
TEXT = "Founded by Pizarro in 1535, this city on the Pacific coast is now the capital of Peru."


def good_player(quiz):
    def think(view, rng):
        stage = view["stage"]
        knows = Random(f"{quiz.seed} {quiz.state.asked}").random() < KNOWS
        if isinstance(stage, Button):
            if stage.opens_at is None or stage.early or not knows:
                return None
            unlit_ms = max(stage.opens_at - quiz.now, 0)
            press_ms = round(rng.lognormvariate(log(PRESS_MS), PRESS_SPREAD))
            return Intent(a.Press(stage.opening), unlit_ms + press_ms)
        intent = bots.think(bots.STRENGTHS["hard"]._replace(knows=KNOWS), view, rng)
        if not (intent and isinstance(intent.action, a.BotReply)):
            return intent
        write_ms = round(rng.lognormvariate(log(WRITE_MS), WRITE_SPREAD))
        return Intent(a.BotReply(knows and rng.random() < KEEPS), write_ms)

    return think


def evening():
    """Two rounds of twenty questions, with a cat and an auction in each, and a final."""
    rounds = []
    for step in (100, 200):
        rows = [[question(step * place, TEXT) for place in range(1, 6)] for _ in range(4)]
        rows[0][2], rows[1][3] = cat(3 * step, cell_price=3 * step), auction(4 * step)
        rounds.append(board(*rows))
    return [*rounds, final("Cities", "Rivers", text=TEXT)]


def bot_wins(bot, way, games):
    """In so many games of one against one. They take turns to pick first."""
    wins = 0
    for seed in range(games):
        quiz = Unhosted(players=(ANYA, BORYA), rounds=evening(), way=way, seed=seed)
        person, rival = (ANYA, BORYA) if seed % 2 else (BORYA, ANYA)
        for _ in play_out(quiz, {person: good_player(quiz), rival: bot}):
            pass
        wins += quiz.result.winners == (rival,)
    return wins


if __name__ == "__main__":
    for way in WAYS:
        print(way, {level: bot_wins(bot, way, 100) for level, bot in GAME.bots.items()})
