"""A seat and its secrets belong to their owner."""

import json

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.utils import timezone

from history.accounts import users
from history.models import Result
from rooms.access import keys
from rooms.consumers import socket
from rooms.storage import store
from tests.accounts.people import make_account
from tests.rooms.evening import wait
from tests.rooms.markup import parse
from tests.rooms.test_no_host import gather, wait_for
from tests.rooms.test_table_accounts import signed_in
from tests.rooms.test_teams import ANNA, BORIS, FIRST, SECOND, VERA, to_bets


@pytest.fixture
async def unhosted(site):
    party = await gather(site, "Anna", "Boris")
    await party.lead("set_score", seat=ANNA, score=1000)
    await party.lead("next")
    await party.lead("jump_to_final")
    await wait_for(party, "Writing")
    await party.move(party["Anna"], "draft", text="secret-draft")
    await party.order("set_door", locked=True, confirm_returns=True)
    await party.drop(party["Anna"])
    return party


@pytest.fixture
async def teams(site):
    """Anna captains Vera, and Boris captains Gleb."""
    party = await site.party("Anna", "Boris", "Vera", "Gleb")
    await party.order("set_teams", count=2)
    return party


async def knock(party, **browser):
    phone = await party.visit(**browser)
    assert await party.do(phone, type="join", name="anna") == "done"
    return phone


def answers(screen):
    return [json.loads(one["data-command"]) for one in screen.slot("knocks").having("data-command")]


async def test_with_no_host_a_name_opens_a_seat_only_once_another_player_agrees(unhosted):
    phone = await knock(unhosted)
    allow, _refuse = answers(unhosted["Boris"])

    assert "ask the other players" in phone.find("door-notice").text
    assert await unhosted.do(phone, **allow) == "not_allowed"
    assert "secret-draft" not in "".join(phone.frames)
    assert await unhosted.do(unhosted["Boris"], **allow) == "done"
    assert phone.find("me").text == "Anna 1000"
    assert "secret-draft" not in "".join(phone.frames)

    owner = await unhosted.visit(unhosted["Anna"].token)
    assert owner.find(f"reply-{ANNA}")["value"] == "secret-draft"
    assert phone.find("door")


async def test_a_player_cannot_let_in_their_own_second_tab(unhosted):
    await knock(unhosted, others=[unhosted["Boris"].token])
    allow, _refuse = answers(unhosted.host)

    assert answers(unhosted["Boris"]) == []
    assert await unhosted.do(unhosted["Boris"], **allow) == "request_gone"


async def test_no_rival_alone_lets_in_their_own_other_browser(site):
    party = await gather(site, "Anna", "Boris", "Vera")
    await party.lead("next")
    await party.drop(party["Anna"])
    phone = await knock(party)
    allow, _refuse = answers(party["Boris"])

    assert await party.do(party["Boris"], **allow) == "done"
    for screen in (party["Boris"], party.host):
        assert answers(screen) == []
        assert await party.do(screen, **allow) == "request_gone"
    door = {"type": "set_door", "locked": False, "confirm_returns": False}
    assert await party.do(party.host, **door) == "not_now"
    assert phone.find("door")

    assert await party.do(party["Vera"], **allow) == "done"
    assert phone.find("me").text == "Anna 0"


async def test_a_request_outlasts_the_second_witness(site):
    party = await gather(site, "Anna", "Boris", "Vera")
    await party.lead("next")
    await party.drop(party["Anna"])
    phone = await knock(party)
    await party.do(party["Boris"], **answers(party["Boris"])[0])

    await party.drop(party["Vera"])

    assert await party.do(party["Boris"], **answers(party["Boris"])[0]) == "done"
    assert phone.find("me").text == "Anna 0"


async def test_the_opener_removes_no_rival_who_is_playing_a_question(unhosted):
    assert await unhosted.do(unhosted.host, type="remove", seat=BORIS) == "between_questions"
    assert await unhosted.do(unhosted.host, type="remove", seat=ANNA) == "done"


async def test_with_a_host_no_player_is_asked(teams):
    await teams.drop(teams["Anna"])
    await knock(teams)
    allow, _refuse = answers(teams.host)

    assert answers(teams["Boris"]) == []
    assert await teams.do(teams["Boris"], **allow) == "not_allowed"


async def join_team(party, name, team):
    phone = await party.visit()
    assert await party.do(phone, type="join", name=name, team=team) == "done"
    return phone


async def test_joining_a_team_in_the_final_shows_none_of_its_secrets(teams, settings):
    await to_bets(teams)
    await teams.move(teams["Anna"], "draft_bet", text="777")

    spy = await join_team(teams, "Spy", FIRST)
    await teams.order("move_to_team", seat=BORIS, team=FIRST)
    await teams.move(teams["Anna"], "bet", amount=777)
    await teams.lead("dont_wait")
    await teams.move(teams["Anna"], "draft", text="secret-draft")
    for name in ("Anna", "Vera"):
        await teams.drop(teams[name])
    await wait(teams, settings.GRACE_MS)

    for phone in (spy, teams["Boris"]):
        shown = "".join(html for update in phone.updates() for html in update["parts"].values())
        assert "777" not in shown
        assert "secret-draft" not in shown
        assert await teams.attempt(phone, "hand_in", text="Lima") == "next_question"


async def test_a_newcomer_to_a_team_plays_from_the_next_question(teams):
    await teams.lead("next")
    await teams.lead("next")
    await teams.lead("open_cell", theme=0, index=0)

    late = await join_team(teams, "Late", FIRST)
    assert "from the next question" in late.find("idle").text

    await teams.lead("withdraw")
    await teams.lead("open_cell", theme=0, index=3)
    assert late.find("buzzer")


async def test_so_does_one_who_came_in_the_last_question_before_the_final(teams):
    await teams.lead("set_score", seat=FIRST, score=500)
    await teams.lead("next")
    await teams.lead("next")
    await teams.lead("open_cell", theme=0, index=0)
    await join_team(teams, "Late", FIRST)

    await teams.lead("jump_to_final")
    await teams.lead("jump_to_results")

    assert await winners() == ["Anna", "Late", "Vera"]


async def winners():
    return await store.call(
        sorted, Result.objects.filter(winner=True).values_list("name", flat=True)
    )


@pytest.mark.parametrize("moves", [[SECOND], [SECOND, FIRST]])
async def test_a_member_moved_in_the_final_keeps_the_evening_that_she_played(teams, moves):
    await to_bets(teams)
    await teams.lead("set_score", seat=FIRST, score=9000)

    for team in moves:
        await teams.order("move_to_team", seat=VERA, team=team)

    assert (teams["Vera"].find("idle") is None) == (moves[-1] == FIRST)
    await teams.lead("jump_to_results")
    assert await winners() == ["Anna", "Vera"]


async def test_joining_a_team_after_the_results_wins_nothing(teams):
    await teams.lead("set_score", seat=FIRST, score=500)
    await teams.lead("next")
    await teams.lead("jump_to_results")

    late = await join_team(teams, "Late", FIRST)
    await teams.lead("set_score", seat=SECOND, score=100)

    assert await winners() == ["Anna", "Vera"]
    assert late.find("farewell") is None

    for _move in ("set_score", "jump_to_results"):
        await teams.undo()
    await teams.lead("set_score", seat=SECOND, score=200)
    await teams.lead("jump_to_results")
    assert await winners() == ["Anna", "Vera"]


async def test_a_dropped_captain_is_announced_at_once_and_a_member_can_step_in(teams):
    await to_bets(teams)
    take_over = {"type": "make_captain", "seat": VERA}
    assert await teams.do(teams["Vera"], **take_over) == "not_allowed"

    await teams.drop(teams["Anna"])

    assert "captain offline" in teams.host.find(f"player-{FIRST}").text
    assert "captain offline" in teams.tv.find(f"score-{FIRST}").text
    assert "Anna" in teams["Vera"].find("step-in").text
    assert teams["Gleb"].find("step-in") is None
    assert await teams.do(teams["Gleb"], **take_over) == "not_allowed"
    assert await teams.do(teams["Vera"], **take_over) == "done"
    assert teams["Vera"].find("step-in") is None
    await teams.move(teams["Vera"], "bet", amount=500)


SIGN_OUTS = {
    "signed out": lambda browser: browser.logout(),
    "expired": lambda browser: Session.objects.update(expire_date=timezone.now()),
    "new password": lambda browser: User.objects.update(password="another"),
    "no longer staff": lambda browser: User.objects.update(is_staff=False),
    "banned": lambda browser: User.objects.update(is_active=False),
    "deleted": lambda browser: User.objects.all().delete(),
}


@pytest.mark.parametrize("sign_out", SIGN_OUTS.values(), ids=SIGN_OUTS)
async def test_the_hosts_screen_closes_when_its_sign_in_ends(
    site, host_client, monkeypatch, sign_out
):
    monkeypatch.setattr(socket, "SIGN_IN_CHECK_S", 0.01)
    party = await site.party("Anna")

    await store.call(sign_out, host_client)

    assert (await party.host.last_words())["code"] == "signed_out"


async def test_a_deleted_account_takes_its_name_out_of_a_quiz_too(site):
    party, account = await site.party("Boris"), await store.call(make_account, "Olga")
    browser = await store.call(signed_in, account)
    page = parse((await store.call(browser.get, f"/join/{party.code}")).text)
    [shown] = [one["content"] for one in page.having("name") if one["name"] == "signed-in"]
    phone = await party.connect("join")
    await party.do(phone, type="hello", signed_in=shown)
    await party.do(phone, type="join", name="Olga")
    await party.lead("next")
    await party.lead("jump_to_results")

    await store.call(users.remove, account.user)

    assert await store.call(sorted, Result.objects.values_list("name", flat=True)) == ["", "Boris"]


@pytest.mark.parametrize(("at_first", "later", "name"), [(False, True, ""), (True, False, "Olga")])
async def test_a_quiz_goes_by_the_account_of_the_phones_last_page(site, at_first, later, name):
    party, account = await site.party(), await store.call(make_account, "Olga")
    account_keys = {True: keys.account_key(party.code, account.pk), False: ""}
    phone = await party.connect("join")
    await party.do(phone, type="hello", signed_in=account_keys[at_first])
    await party.do(phone, type="join", name="Olga")

    reloaded = await party.connect("join")
    await party.do(reloaded, type="hello", token=phone.token, signed_in=account_keys[later])
    await party.lead("next")
    await party.lead("jump_to_results")
    await store.call(users.remove, account.user)

    assert await store.call(list, Result.objects.values_list("name", flat=True)) == [name]
