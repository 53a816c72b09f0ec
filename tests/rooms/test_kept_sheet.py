"""A finished pool in the history."""

import re

from django.test import AsyncClient

from history.models import Record, Result
from rooms.storage import store
from tests.formats.test_fixtures import settle_early
from tests.rooms.markup import parse
from tests.rooms.table import Table


async def test_the_sheet_outlasts_its_table_and_its_results_add_up_to_zero(site, host_pages):
    table = await (await Table.open(site, "preferans", "Anna", "Boris", "Vera")).deal()
    while not table.match.state.ledger.deals:
        await table.play_as_bots(1, "novice")
    await settle_early(table)
    at_the_table = [table.tv.find(part).text for part in ("pf-drawing", "pf-columns", "pf-history")]
    game = (await store.call(Record.objects.get)).pk
    await host_pages.post(f"/host/{table.code}/close")
    await host_pages.post("/host/trash/empty")
    await host_pages.post(f"/host/history/games/{game}/delete")
    address = f"/history/games/{game}/sheet"
    assert (await AsyncClient().get(address)).status_code == 404
    await host_pages.post(f"/host/trash/games/{game}/restore")

    page = parse((await AsyncClient().get(address)).text)

    kept = [page.by_id(part).text for part in ("pf-drawing", "pf-columns", "pf-history")]
    assert kept == at_the_table
    assert address in (await AsyncClient().get(f"/history/games/{game}")).text
    balances = re.findall(r"[+−]\d+\.\d\d", kept[0])
    assert balances
    assert sum(int(one.replace("−", "-").replace(".", "")) for one in balances) == 0
    assert sum(await store.call(list, Result.objects.values_list("score", flat=True))) == 0
