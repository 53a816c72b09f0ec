"""The hall of fame is for games among people."""

from history import recording, standings
from history.entries import Entry
from history.kinds import Kind


def record(match_id, *names):
    """The first one wins."""
    entries = [
        Entry(seat, name, 0, winner=seat == 0, bot=name == "Bolt")
        for seat, name in enumerate(names)
    ]
    recording.record(match_id, "kittens", "Kitchen", entries)


def test_only_a_game_with_a_person_for_a_rival_counts(client, db):
    record("a", "Anna", "Bolt")
    record("b", "Vera", "Bolt")
    record("c", "Boris", "Anna", "Bolt")

    hall = standings.named(standings.totals(Kind("kittens")))

    assert [(one.name, one.wins, one.games) for one in hall] == [("Boris", 1, 1), ("Anna", 0, 1)]
    assert client.get("/history/person", {"name": "Vera"}).status_code == 200
