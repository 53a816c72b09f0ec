"""The match and its roster, with no I/O."""

from random import Random

import pytest

from games.engine.core import Cue, Refused
from games.engine.quiz import actions as a
from games.engine.quiz.game import GAME as QUIZ
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from packs import draft
from rooms.live.latency import RoundTrips
from rooms.match.match import Sender
from rooms.match.quiz import QuizMatch
from rooms.match.roster import Roster, digest_of, tidy_name
from tests.packs.sample_packs import question
from tests.rooms.evening import BIRDS

HOST = Sender("host", wall=0)
MANY_THEMES = tuple(draft.Theme(name=str(n), questions=(question(),)) for n in range(15))
PACK = draft.Pack(
    rounds=(draft.Round(themes=(BIRDS,)), draft.Round(final=True, themes=MANY_THEMES))
)
TO_OPEN_BUZZER = (a.Next(), a.Next(), a.OpenCell(0, 0), a.Next())
TO_STRIKING = (a.SetScore(0, 100), a.Next(), a.JumpToFinal(), a.Next())


def played(*actions, match=None, wall=0, seed="seed"):
    if match is None:
        options = make_lineup(PACK, Settings(), str).options
        match = QuizMatch("id", "quiz", "Zoo", seed, QUIZ.start(options, (), Random(seed)))
        for name in ("Anna", "Boris"):
            match, _ = match.join(name, digest_of(name), HOST)
    for action in actions:
        match, _ = match.play(action, Sender("host", wall))
    return match


def struck(match, times=3):
    return played(*[a.DontWait()] * times, match=match).state.played


def test_undo_names_the_move_and_takes_it_back():
    before = played(a.SetScore(0, 100))
    after = played(a.SetScore(1, 200), match=before)

    assert after.undo_points[-1].label == Cue("score_set", 1)
    assert after.undo(HOST).state == before.state


def test_undo_reaches_a_hundred_moves_back():
    match = played(*(a.SetScore(0, score) for score in range(1, 131)))

    for _ in range(100):
        match = match.undo(HOST)

    assert (match.state.score(0), match.undo_points) == (30, ())


def test_revision_and_scene_only_grow_through_an_undo():
    match = played(a.Next())

    undone = match.undo(HOST)

    assert undone.revision > match.revision
    assert undone.scene > match.scene


def test_draws_follow_the_seed():
    draws = [struck(played(*TO_STRIKING, seed=seed)) for seed in ("one", "one", "two")]

    assert draws[0] == draws[1] != draws[2]


def test_each_draw_is_a_new_one():
    themes = [cell.theme for cell in struck(played(*TO_STRIKING), times=5)]

    assert max(themes) - min(themes) > 7


@pytest.mark.parametrize(
    "detour",
    [
        lambda match: match,
        lambda match: match.pause(0).resume(HOST),
        lambda match: match.join("Vera", "key", HOST)[0],
        lambda match: played(a.SetScore(1, -5), match=match),
        lambda match: played(a.Next(), match=match.undo(HOST)),
    ],
    ids=["at once", "a pause", "a guest", "a score edit", "a second undo"],
)
def test_undo_cannot_reroll(detour):
    match = played(*TO_STRIKING)

    undone = played(a.DontWait(), match=match).undo(HOST)

    assert struck(detour(undone)) == struck(match)


def test_people_stand_outside_undo():
    match = played(a.SetScore(1, 100))
    match, _ = match.join("Vera", "key", HOST)
    match = match.remove(0, HOST)
    match = match.with_roster(match.roster.rename(1, "Borya"))

    undone = match.undo(HOST)

    assert [person.name for person in undone.roster.people] == ["Borya", "Vera"]
    assert (undone.state.seats, undone.state.turn) == ((1, 2), 1)


def test_a_guest_a_false_start_and_a_score_edit_keep_the_scene():
    reading = played(*TO_OPEN_BUZZER[:-1])

    match, _ = reading.join("Vera", "key", HOST)
    match, step = match.play(a.Press(match.state.phase.buzzer.opening), Sender(0, wall=0))
    match = played(a.SetScore(0, 5), match=match)

    assert step.cues == (Cue("false_start", 0),)
    assert match.scene == reading.scene


def test_pause_stops_the_clock_and_the_timer():
    match = played(*TO_OPEN_BUZZER)
    assert match.due_at() == 8130

    paused = match.pause(wall=3130)

    assert (paused.due_at(), paused.clock.read(wall=99_000)) == (None, 3130)
    assert paused.resume(Sender("host", wall=100_000)).due_at() == 105_130


def test_undo_keeps_a_pause():
    assert played(*TO_OPEN_BUZZER).pause(0).undo(HOST).paused


def test_only_a_game_that_is_underway_stands_paused():
    with pytest.raises(Refused, match="not_now"):
        played().pause(0)
    paused = played(a.Next()).pause(0)

    assert not paused.undo(HOST).paused
    assert not played(a.JumpToResults(), match=paused).paused


@pytest.mark.parametrize("typed", ["алёна", "АЛЕНА", " Але\u200bна "])
def test_names_are_unique_ignoring_case_and_yo(typed):
    roster = Roster().add("Алёна", "a").add("Boris", "b")

    with pytest.raises(Refused, match="name_taken"):
        roster.add(tidy_name(typed), "c")
    with pytest.raises(Refused, match="name_taken"):
        roster.rename(1, tidy_name(typed))
    assert roster.rename(0, tidy_name(typed)).at(0).name == tidy_name(typed)


def test_a_name_may_have_twenty_characters_once_trimmed():
    assert tidy_name(f"  {'я' * 20}\n") == "я" * 20


def test_a_seat_number_is_never_used_twice():
    assert Roster().add("Anna", "a").add("Boris", "b").remove(1).add("Vera", "v").seats == (0, 2)


def test_a_round_trip_is_the_median_of_the_last_ten():
    trips = RoundTrips()

    for ms in [900] * 20 + [30] * 6 + [5000]:
        trips.pong(trips.ping(wall=0), wall=ms)

    assert trips.typical_ms == 30


def test_only_the_first_answer_to_a_real_ping_is_measured():
    trips = RoundTrips()
    number = trips.ping(wall=0)

    answers = [trips.pong(n, wall) for n, wall in [(99, 1), (number, 40), (number, 400)]]

    assert (answers, trips.typical_ms) == ([False, True, False], 40)


def test_undoing_another_move_keeps_what_a_player_has_typed_since():
    writing = played(*TO_STRIKING, *[a.DontWait()] * 15, a.SetScore(1, 5))
    typed, _ = writing.play(a.Draft("half an answ"), Sender(0, wall=0))

    undone = typed.undo(HOST).state

    assert (undone.score(1), undone.phase.slips[0].text) == (0, "half an answ")


def test_player_who_is_in_the_results_cannot_be_removed_from_them():
    finished = played(a.Next(), a.JumpToResults())
    with_latecomer, _ = finished.join("Vera", digest_of("Vera"), HOST)

    with pytest.raises(Refused, match="in_the_results"):
        with_latecomer.remove(0, HOST)
    assert with_latecomer.remove(2, HOST).roster.seats == (0, 1)
