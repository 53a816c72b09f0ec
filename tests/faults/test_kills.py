from tests.faults.killing import kill_repeatedly


async def test_kills_at_random_moments_lose_no_move_that_was_shown(tmp_path):
    outcome = await kill_repeatedly(tmp_path, kills=3, seed=1)

    assert outcome["lost"] == 0
