import re

import msgspec
import pytest
from django.contrib.auth.models import User

from games.engine.preferans.transcript import Transcript
from history import recording
from history.accounts.models import Account
from history.entries import Entry
from history.game_pages.preferans.hooks import keep_result
from history.models import Merge
from rooms.access import address_limits
from rooms.models import Room
from rooms.tables import listing
from tests.history.evenings import text_of, visit

pytestmark = pytest.mark.django_db

PAGE = "/preferans/statistics"
BOT = {"name": "Robot", "bot": True, "level": "pro"}


@pytest.fixture(autouse=True)
def no_wrong_codes(monkeypatch):
    monkeypatch.setattr(address_limits, "_wrong_codes", {})


def pool(match_id, *people, thirds=(70, -128, 58), ending="closed"):
    """Bots take the seats that are left."""
    traits = [{"name": one} if isinstance(one, str) else one for one in (*people, BOT, BOT)]
    entries = [Entry(seat, score=0, winner=False, **one) for seat, one in enumerate(traits[:3])]
    transcript = msgspec.json.encode(Transcript(ending, thirds, deals=9)).decode()
    if ending == "lapsed":
        keep_result(match_id, entries, transcript)
    else:
        recording.record(match_id, "preferans", "Kitchen", entries, (), transcript)


def account(nickname):
    return Account.objects.create(user=User.objects.create(username=nickname), nickname=nickname)


def lines(client, section="top", path=PAGE, **query):
    """Each is the place, name, finished, abandoned, share and whists."""
    html = re.search(rf'(?s)id="{section}".*?</section>', visit(client, path, **query))[0]
    rows = re.findall(r"(?s)<li data-standing.*?</li>", re.sub(r"<dt>.*?</dt>", "", html))
    return [text_of(row) for row in rows]


def test_a_closed_pool_is_finished_unless_a_bot_held_the_seat(client):
    pool("one", "Anna", {"name": "Boris", "covered": True})

    assert lines(client) == ["1 Anna 1 0 100% +23.33", "2 Boris 0 1 0% −42.67"]


@pytest.mark.parametrize(("ending", "total"), [("early", "+23.33"), ("lapsed", "0.00")])
def test_an_unclosed_pool_is_abandoned_once(client, ending, total):
    pool("one", "Anna", ending=ending)
    pool("one", "Anna", ending=ending)

    assert lines(client) == [f"1 Anna 0 1 0% {total}"]


def test_thirds_add_up_exactly_across_spellings(client):
    pool("one", "алёна")
    pool("two", "АЛЕНА", ending="early")
    pool("three", "Алёна")

    assert lines(client) == ["1 Алёна 2 1 67% +70.00"]


def test_namesakes_of_three_kinds_stay_apart_and_equal_totals_share_a_place(client):
    signed_in = {"name": "Typed", "account": account("Anna").pk, "telegram": 7}
    pool("one", signed_in, "Anna", {"name": "Anna", "telegram": 7}, thirds=(3, 3, -6))

    assert lines(client, "found", name=" ANNA ") == [
        "1 Anna account 1 0 100% +1.00",
        "1 Anna 1 0 100% +1.00",
        "3 Anna Telegram 1 0 100% −2.00",
    ]


def test_a_telegram_player_shows_under_the_latest_name_and_never_the_id(client):
    for number, name in enumerate(["Vera", "Verochka", "Vera"]):
        pool(str(number), {"name": name, "telegram": 7_654_321_098})

    assert lines(client) == ["1 Vera Telegram 3 0 100% +70.00"]
    assert "7654321098" not in visit(client, PAGE)


def test_merged_names_count_as_one_until_they_are_separated(client, host):
    pool("one", "Anna")
    pool("two", "Annie")

    host.post("/host/history/names", {"name": "Annie", "into": "Anna"})
    assert lines(client, "found", name="Annie") == ["1 Anna 2 0 100% +46.67"]

    host.post(f"/host/history/names/{Merge.objects.get().pk}/separate")
    assert lines(client) == ["1 Anna 1 0 100% +23.33", "1 Annie 1 0 100% +23.33"]


def test_a_game_deleted_from_the_history_leaves_the_statistics(client, host):
    pool("one", "Anna")

    host.post("/host/history/games/one/delete")

    assert lines(client) == []


def test_an_account_deleted_after_or_during_a_pool_leaves_no_nickname(client):
    anna = account("Anna")
    seated = {"name": "Anna", "account": anna.pk}
    pool("one", seated, "Boris")
    anna.user.delete()
    pool("two", seated, "Boris")

    assert lines(client) == ["1 Boris 2 0 100% −85.33"]


def test_an_account_below_the_top_twenty_sees_its_own_place(client):
    anna = account("Anna")
    for number in range(20):
        pool(str(number), f"Guest {number}")
    pool("last", {"name": "Anna", "account": anna.pk}, thirds=(-1, 1, 0))
    client.force_login(anna.user)

    assert len(lines(client)) == 20
    assert lines(client, "own") == ["21 Anna account 1 0 100% −0.33"]


def test_an_unreadable_transcript_does_not_stop_the_save(client, caplog):
    recording.record("one", "preferans", "Kitchen", [Entry(0, "Anna", 0, False)], (), "{")

    assert lines(client) == []
    assert "left out of the statistics" in caplog.text


def test_the_history_gives_a_pool_s_whists(client):
    entries = [Entry(0, "Anna", 43, True), Entry(1, "Boris", -43, False), Entry(2, "V", 0, False)]
    transcript = msgspec.json.encode(Transcript("closed", (128, -128, 0), deals=9)).decode()
    recording.record("one", "preferans", "Kitchen", entries, (), transcript)

    assert "Boris −43" in text_of(visit(client, "/history/games/one"))
    assert "Boris −43" in text_of(visit(client, "/history", game="preferans"))


def test_names_stay_text(client):
    pool("one", "<i>Anna")

    assert "<i>" not in visit(client, PAGE, name="<i>Boris")


def table(name, game="preferans", **options):
    code, _token = listing.open_table(game, "Kitchen", name, private=True, admin=False, **options)
    return f"/tables/{code}/statistics"


def test_a_table_shows_its_people_without_its_bots_above_the_top(client):
    pool("one", "Anna", "Boris")
    path = table("Boris", bots="novice")

    assert lines(client, "table", path) == ["2 Boris 1 0 100% −42.67"]
    assert len(lines(client, "top", path)) == 2
    assert lines(client, "table", table("Vera")) == ["– Vera 0 0 – 0.00"]


def test_another_games_table_and_a_damaged_one_have_no_statistics(client):
    damaged = table("Anna")
    Room.objects.update(snapshot="{")

    assert client.get(damaged).status_code == 404
    assert client.get(table("Anna", "kittens")).status_code == 404


def test_guessing_codes_shuts_out_the_right_one_too(client, host, settings):
    settings.MAX_WRONG_CODES_A_MINUTE = 2
    right, wrong = table("Anna"), table("Anna", "kittens")

    assert [client.get(path).status_code for path in (wrong, wrong, right)] == [404, 404, 429]
    assert host.get(right).status_code == 200


def test_guessing_at_their_address_does_not_shut_out_a_seated_player(client, settings):
    settings.MAX_WRONG_CODES_A_MINUTE = 1
    code, token = listing.open_table("preferans", "Kitchen", "Anna", private=True, admin=False)
    client.cookies["table"] = f"{code}.{token}"
    client.get(table("Boris", "kittens"))

    assert client.get(f"/tables/{code}/statistics").status_code == 200
    assert client.get(table("Boris")).status_code == 429
