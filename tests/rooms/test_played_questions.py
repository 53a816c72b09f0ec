"""A question counts as played from the moment that guests can see it."""

from itertools import count

import pytest
from msgspec.structs import replace

from games.quiz_setup.forms import LineupForm
from packs import draft, importing
from packs.models import Question
from rooms.quiz.opening import open_room
from rooms.storage import store
from tests.packs.sample_packs import words
from tests.rooms.evening import EVENING, NAMES, play_until
from tests.rooms.party import Party

NUMBERS = count()
PACK = draft.map_questions(EVENING, lambda one: replace(one, content=words(f"{next(NUMBERS)}?")))


def open_on_a_stored_pack():
    form = LineupForm({"pack": importing.store(PACK).pk})
    assert form.is_valid()
    return open_room(form.lineup)


def played():
    return list(Question.objects.filter(played=True).values_list("theme__name", "price"))


@pytest.fixture
async def party(site):
    return await Party(site, await store.call(open_on_a_stored_pack)).gather(*NAMES)


BOARD = [("Birds", 100), ("Birds", 200), ("Birds", 300)]


@pytest.mark.parametrize(
    ("phase", "expected"),
    [
        ("Picking", []),
        ("Reading", BOARD[:1]),
        ("Betting", BOARD),
        ("Writing", [*BOARD, ("Z", 100)]),
    ],
)
async def test_only_what_was_opened_is_played(party, phase, expected):
    await play_until(party, phase)

    assert sorted(await store.call(played)) == expected


async def test_an_undo_does_not_make_a_question_unseen(party):
    await play_until(party, "Reading")

    await party.undo()

    assert await store.call(played) == BOARD[:1]


async def test_a_question_is_remembered_though_its_pack_is_gone_and_known_in_a_new_copy(party):
    await store.call(Question.objects.all().delete)

    await play_until(party, "AnswerShown")

    await store.call(importing.store, PACK)
    assert await store.call(played) == BOARD[:1]


async def test_a_question_typed_in_the_editor_is_played_too(party):
    await store.call(Question.objects.update, key="")

    await play_until(party, "Reading")

    assert await store.call(played) == BOARD[:1]
