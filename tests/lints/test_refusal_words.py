"""Every code in the source has words. A missing one would show only in the middle of a game."""

import ast
from pathlib import Path
from typing import get_args

import pytest
from django.utils import translation

from games import words
from games.engine.catalog import TABLE_GAMES
from games.engine.core import IGNORED, Cue
from games.engine.four.position import Fault
from games.engine.preferans.codes import Line, Refusal
from games.engine.preferans.ledger import Outcome, Reason
from games.words import preferans
from games.words.four.rewards import REFUSALS as SHOP_REFUSALS
from games.words.quiz import WORDS
from rooms.screens.room_context import RoomContext
from rooms.screens.words import ROOM_REFUSALS, refusal
from rooms.templatetags.live import undo_label

ROOT = Path(__file__).resolve().parents[2]
QUIZ, ROOMS = "games/engine/quiz", "rooms"


def nodes(folder, kind):
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / folder).rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def strings(node):
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def calls(folder, *names):
    return [
        call for call in nodes(folder, ast.Call) if ast.unparse(call.func).split(".")[-1] in names
    ]


def refusal_codes():
    found = [
        call.args[-1]
        for folder in (QUIZ, ROOMS)
        for call in calls(folder, "Refused", "_refuse", "_turn_away")
    ]
    sent = calls(ROOMS, "reply", "update", "_send_json")
    replies = (keyword for call in sent for keyword in call.keywords)
    found += [keyword.value for keyword in replies if keyword.arg == "code"]
    for function in nodes(ROOMS, ast.FunctionDef):
        if function.name == "_count_against_address":
            returns = (node for node in ast.walk(function) if isinstance(node, ast.Return))
            found += [node.value for node in returns if node.value.value]
    for mapping in nodes(ROOMS, ast.Dict):
        pairs = zip(mapping.keys, mapping.values, strict=True)
        found += [value for key, value in pairs if strings(key) == {"code"}]
    return set().union(*map(strings, found))


def undo_cues():
    found = [call.args[1] for call in calls(QUIZ, "undoable")]
    found += [call.args[3] for call in calls(QUIZ, "_file", "_alter_group")]
    for step in calls(QUIZ, "Step"):
        if any(keyword.arg == "undo_point" for keyword in step.keywords):
            cues = (node for node in ast.walk(step) if isinstance(node, ast.Call))
            found += [cue.args[0] for cue in cues if ast.unparse(cue.func) == "Cue"][:1]
    # A verdict's undo point is named after its ruling.
    return {"right", "wrong"}.union(*map(strings, found))


def test_refusals_and_their_words_match_one_to_one():
    assert refusal_codes() == {*ROOM_REFUSALS, *WORDS.refusals}


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_table_games_refusals_and_their_words_match_one_to_one(game):
    raised = calls(f"games/engine/{game.replace('-', '_')}", "Refused")
    codes = set().union(*(strings(call.args[0]) for call in raised))
    if game == "four":
        # Its board's faults are passed on as refusals, and its shop has words of its own.
        codes = (codes | set(get_args(Fault))) - set(SHOP_REFUSALS)
    if game == "preferans":
        # It raises them all through one function, whose type lists them.
        codes = set(get_args(Refusal))

    assert codes - set(ROOM_REFUSALS) == set(words.of(game).refusals)


def test_undo_points_and_their_labels_match_one_to_one():
    assert undo_cues() == set(WORDS.undo_labels)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_words_have_every_gap_filled_in(language):
    room = RoomContext("1234", "quiz", names={0: "Anna"})

    with translation.override(language):
        worded = [refusal("quiz", code) for code in refusal_codes()]
        worded += [undo_label(room, Cue(name, 0)) for name in undo_cues()]

    assert [one for one in worded if not one or "%" in one] == []


def test_a_repeated_move_is_refused_without_words():
    assert refusal("quiz", IGNORED) == ""


def test_the_codes_of_a_preferans_sheet_and_their_words_match_one_to_one():
    assert set(preferans.ENTRIES) == set(get_args(Reason))
    assert set(preferans.OUTCOMES) == set(get_args(Outcome))


def test_preferans_announces_only_lines_that_its_log_has():
    assert set(preferans.WORDS.announced) <= set(get_args(Line))
