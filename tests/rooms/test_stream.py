"""The scores for a stream, and a TV whose code is hidden."""

from rooms.quiz.evening_parts import STREAMED_ROWS


def rows(stream):
    return [one.text for one in stream.find("leaders") if one.tag == "li"]


async def test_the_stream_ranks_the_scores_as_they_change(site):
    party = await site.party("Anna", "Boris", "Vera")
    stream = await party.connect("scores")
    await party.lead("next")

    await party.lead("set_score", seat=0, score=-100)

    assert rows(stream) == ["1 Boris 0", "1 Vera 0", "3 Anna −100"]
    assert (list(stream.parts), stream.cues) == (["scores"], [])


async def test_of_a_crowd_it_shows_the_leaders(site):
    party = await site.party()
    stream = await party.connect("scores")
    for number in range(STREAMED_ROWS + 5):
        await party.order("add_player", name=f"Guest {number}")
    await party.lead("next")

    await party.lead("set_score", seat=STREAMED_ROWS + 4, score=300)

    assert rows(stream)[0] == f"1 Guest {STREAMED_ROWS + 4} 300"
    assert rows(stream)[STREAMED_ROWS:] == ["and 5 more"]


async def test_a_stream_is_no_tv(site):
    party = await site.party("Anna")
    await party.drop(party.tv)

    stream = await party.connect("scores")

    assert await party.do(stream, type="media", state="failed") == "not_allowed"
    assert await party.do(stream, type="beat", beat=0, loading=True) == "not_allowed"
    assert "data-has-tv" not in party.host.find("entrance").attributes


async def test_at_a_table_the_stream_is_blank(site):
    party = await site.party("Anna", "Boris")
    stream = await party.connect("scores")
    await party.catch_up()

    await party.order("play_next", game="four")
    await party.do(party["Anna"], type="say", text="Hello")

    assert stream.parts == {"scores": ""}


async def test_a_hidden_code_stays_off_the_tv_when_a_player_is_missing(site):
    party = await site.party_at("Picking")
    await party.drop(party["Anna"])
    await party.order("pause", paused=True)
    assert party.code in party.tv.find("rejoin").text

    await party.order("set_evening", code_hidden=True)

    assert party.paused
    assert not party.tv.find("rejoin")
    assert party.code in party.host.find("rejoin").text


async def test_the_stream_parts_equal_scores_as_the_rules_do(site):
    party = await site.party("Anna", "Boris")
    stream = await party.connect("scores")
    await party.lead("next")
    await party.lead("configure", settings={"ties": "right_answers"})
    await party.lead("next")
    await party.lead("set_score", seat=0, score=100)

    await party.lead("open_cell", theme=0, index=0)
    await party.lead("call_on", seat=1)
    await party.lead("judge", correct=True)
    await party.lead("next")

    assert rows(stream) == ["1 Boris 100", "2 Anna 100"]
