from games.engine.quiz.settings import WAYS
from tests.faults.killing import kill_repeatedly


def every_way_was_played(tallies):
    answers = {way: "typed_answers" if way == "everyone" else "presses_won" for way in WAYS}
    return all(tallies[way][kind] >= 2 for way, kind in answers.items())


async def test_kills_at_random_moments_lose_no_move_that_was_shown(tmp_path):
    tallies = await kill_repeatedly(tmp_path, kills=20, seed=1, enough=every_way_was_played)

    assert every_way_was_played(tallies)
    assert {way: tally["lost"] for way, tally in tallies.items()} == dict.fromkeys(WAYS, 0)
