"""A restart, an undo and a correction at any moment of any way to play change no result."""

from itertools import pairwise

import pytest

from tests.rooms import ways
from tests.rooms.evening import wait

each_evening = pytest.mark.parametrize("evening", ways.EVENINGS.values(), ids=ways.EVENINGS)


def assert_ends_as_planned(party, evening):
    assert (party.phase, party.scores) == ("Results", evening.scores)
    assert f"{evening.winner} wins!" in party.tv.find("results").text


def on_show(party):
    stages = (screen.slot("stage").text for screen in (party.tv, *party.phones.values()))
    return party.phase, party.scores, party.host.find("controls").text, *stages


def seconds_left(party):
    now = party.site.wall.ms - party.tv.updates()[-1]["origin"]
    return (int(party.tv.find("seconds")["data-seconds-until"]) - now) / 1000


async def restarted(party):
    party = await party.site.restart(party)
    if party.paused:
        await party.order("pause", paused=False)
    return party


@each_evening
async def test_a_restart_in_every_phase(site, evening):
    party = await evening.gather(site)
    tried = set()

    for beat, following in pairwise([*evening.beats, None]):
        # Before the phase's last move, when the most has happened in it.
        if beat.phase not in tried and not (following and following.phase == beat.phase):
            tried.add(beat.phase)
            shown = on_show(party)
            party = await restarted(party)
            assert on_show(party) == shown, beat
        await ways.play(party, beat)

    assert_ends_as_planned(party, evening)


@each_evening
async def test_every_move_that_can_be_undone_is_undone_and_made_again(site, evening):
    party = await evening.gather(site)
    undone = set()

    def last_point():
        button = party.host.find("undo")
        return button and button.attributes.get("data-command")

    for beat in evening.beats:
        point, before = last_point(), (party.phase, party.scores, party.tv.slot("stage").text)
        await ways.play(party, beat)
        if last_point() != point:
            await party.undo()
            assert (party.phase, party.scores, party.tv.slot("stage").text) == before, beat
            undone.add(party.phase)
            # The clock has gone back only as far as the move.
            await ways.play(party, beat._replace(after_ms=0) if beat.mover else beat)

    assert_ends_as_planned(party, evening)
    assert undone >= {beat.phase for beat in evening.beats} - {"AnswerShown", "Open"}


@each_evening
async def test_a_mistyped_score_is_undone_in_every_phase(site, evening):
    party = await evening.gather(site)
    tried = set()

    for beat in evening.beats:
        if beat.phase not in tried:
            tried.add(beat.phase)
            shown = on_show(party)
            await party.lead("set_score", seat=2, score=9_999_999)
            assert party.scores["Vera"] == 9_999_999
            await party.undo()
            assert on_show(party) == shown, beat
        await ways.play(party, beat)

    assert_ends_as_planned(party, evening)


@pytest.mark.parametrize(
    ("evening", "phase"),
    [(ways.EVERYONE, "Checking"), (ways.AMERICAN, "Betting"), (ways.SPORT, "Answering")],
    ids=["checking", "daily double", "reading"],
)
async def test_a_withdrawn_question_costs_nobody_anything(site, evening, phase):
    party = await evening.until(site, phase)
    scores = party.scores

    await party.lead("withdraw")
    await wait(party, 60_000)

    assert (party.phase, party.scores) == ("Picking", scores)


async def test_a_score_corrected_while_replies_are_checked_keeps_the_marks(site):
    party = await ways.EVERYONE.until(site, "Checking")

    await party.lead("mark", seat=0, correct=True)
    await party.lead("set_score", seat=0, score=50)
    await party.lead("next")

    assert party.scores == {"Anna": 150, "Boris": 0, "Vera": 0}


async def test_a_wager_is_cut_to_what_a_corrected_score_allows(site):
    party = await ways.AMERICAN.until(site, "Betting")
    await party.lead("set_score", seat=1, score=1000)
    await party.move(party["Boris"], "bet", amount=1000)

    await party.lead("set_score", seat=1, score=100)
    await party.lead("judge", correct=True)

    assert party.scores["Boris"] == 100 + 300


async def test_a_correction_that_parts_the_leaders_ends_sudden_death(site):
    party = await ways.AMERICAN.until(site, "SuddenDeath")

    await party.lead("set_score", seat=1, score=401)

    assert "Boris wins!" in party.tv.find("results").text


async def test_a_clock_keeps_its_time_through_a_restart_and_takes_more(site):
    party = await ways.EVERYONE.until(site, "Writing")
    await ways.play(party, ways.writes("Anna", "reply", after_ms=12_000))

    party = await restarted(party)
    assert seconds_left(party) == 8
    await party.lead("add_time", ms=5000)
    await wait(party, 12_900)
    assert party.phase == "Writing"
    await wait(party, 500)

    assert party.phase == "Checking"


async def test_undoing_the_end_of_a_clock_gives_a_few_more_seconds(site):
    party = await ways.EVERYONE.until(site, "Checking")

    await party.undo()

    assert (party.phase, seconds_left(party)) == ("Writing", 5)


async def test_an_undo_takes_back_no_reply_of_a_crowd(site):
    party = await ways.gather(site, "everyone", ways.CROWD)
    for _ in range(3):
        await party.lead("next")
    await party.lead("add_time", ms=5000)
    for name in ways.CROWD[:4]:
        await ways.play(party, ways.writes(name, "plain_answer"))

    await party.undo()
    await party.lead("dont_wait")
    await party.undo()
    await party.lead("dont_wait")
    await party.lead("next")

    assert list(party.scores.values()) == [100] * 4 + [0] * 5
