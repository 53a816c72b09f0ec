from history import recording
from history.models import Record, Result
from rooms.storage import store
from tests.rooms.evening import VERA


async def recorded_names():
    return await store.call(list, Result.objects.values_list("name", flat=True))


async def test_a_deleted_game_comes_back_only_when_its_record_changes(site):
    party = await site.party_at("Results")
    match = await store.call(Record.objects.get)
    await store.call(recording.withdraw, match.id)

    party = await site.restart(party)
    await party.join("Gleb")
    assert await recorded_names() == []

    await party.order("rename", seat=VERA, name="Veronica")
    assert await recorded_names() == ["Anna", "Veronica", "Boris"]
