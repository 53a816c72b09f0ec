import pytest
from django.db import connection
from django.template import Context, Template

from history.entries import Contestant
from history.game_pages.four.models import Game, Participant, Player
from tests.accounts.people import make_account
from tests.four.earning import DRAW, EASY, RED_WINS, YELLOW_WINS, earnings, finish, player

pytestmark = pytest.mark.django_db


@pytest.fixture
def anya():
    return player("Anya")


@pytest.fixture
def payout(rf):
    def seen_by(viewer, key="game"):
        request = rf.get("/")
        if viewer:
            request.user = viewer.account.user
        template = Template("{% load four_rewards %}{% payout key %}")
        return template.render(Context({"request": request, "key": key}))

    return seen_by


@pytest.mark.parametrize("mode", ["bot", "online"])
@pytest.mark.parametrize(
    ("moves", "earned"),
    [(RED_WINS, (1009, 0, 10)), (DRAW, (997, 0, 5)), (YELLOW_WINS, (985, 0, 0))],
)
def test_a_game_against_a_bot_moves_only_the_pve_rating(mode, moves, earned):
    anya = player("Anya", pve=1000)

    finish(EASY, anya, moves, mode=mode)

    assert earnings(anya) == earned
    assert (anya.pve_games, anya.pvp_games) == (1, 0)


def test_both_people_are_rated_from_before_the_game(anya):
    borya = player("Borya", pvp=100)

    finish(anya, borya)

    assert earnings(anya) == (0, 15, 10)
    assert earnings(borya) == (0, 85, 0)


def test_a_first_loss_goes_below_zero(anya):
    newcomer = make_account("Borya")

    finish(anya, Contestant(account=newcomer.pk))

    assert earnings(Player.objects.get(account=newcomer)) == (0, -12, 0)


def test_a_game_pays_once_whatever_the_second_call_says(anya):
    finish(anya, EASY)
    again = finish(anya, EASY, DRAW)

    assert (again.moves, Participant.objects.count()) == (YELLOW_WINS, 2)
    assert earnings(anya) == (24, 0, 10)


def test_giving_up_counts_once_both_have_moved(anya):
    finish(anya, EASY, "44", winner="yellow")

    assert earnings(anya) == (24, 0, 10)


def test_a_finished_board_names_its_own_winner(anya):
    assert finish(anya, EASY, RED_WINS, winner="yellow").winner == "red"


@pytest.mark.parametrize(
    ("opponent", "game", "reason"),
    [
        (Contestant(), {"mode": "local"}, "local"),
        (Contestant(name="Guest"), {}, "guest"),
        (Contestant(account=10**30), {}, "guest"),
        (EASY, {"mode": "bot", "rated": False}, "helped"),
        (EASY, {"rated": False}, "friendly"),
        (Contestant(level="unheard-of " * 9), {}, "friendly"),
        (EASY, {"moves": "", "winner": "yellow"}, "too_short"),
        (EASY, {"moves": "4", "winner": "yellow"}, "too_short"),
        (EASY, {"moves": "4453"}, "unfinished"),
        (EASY, {"moves": "4453", "winner": "green"}, "unfinished"),
        (EASY, {"moves": "4" * 99, "winner": "yellow"}, "unfinished"),
        (EASY, {"moves": "44\0x", "winner": "yellow"}, "unfinished"),
    ],
)
def test_an_unrated_game_is_kept_with_its_reason_and_pays_nothing(
    anya, payout, opponent, game, reason
):
    finish(anya, opponent, **game)

    assert Game.objects.get().unrated == reason
    assert Participant.objects.get(account=anya.account).change is None
    assert (*earnings(anya), anya.pve_games) == (0, 0, 0, 0)
    assert "Unrated: " in payout(anya)


def test_an_account_cannot_earn_from_itself(anya):
    assert finish(anya, anya).unrated == "same_account"
    assert earnings(anya) == (0, 0, 0)


def test_an_account_deleted_during_the_game_counts_as_a_guest(anya):
    gone = player("Borya")
    seat = Contestant("Borya", gone.pk)
    gone.account.user.delete()

    game = finish(anya, seat)

    connection.check_constraints()
    assert game.unrated == "guest"
    assert game.participants.get(side="red").name == ""


def test_text_that_no_column_could_hold_still_settles_once(anya, payout):
    key = "\0\ud800" * 50
    for _ in range(2):
        finish(anya, Contestant("A\0n\ud800", level="easy"), key=key)

    assert Participant.objects.get(side="red").name == "An?"
    assert earnings(anya) == (24, 0, 10)
    assert "+24" in payout(anya, key)


def test_payout_shows_each_viewer_their_own_and_others_nothing(anya, payout):
    borya = player("Borya")
    finish(anya, borya)

    assert "Rating +12" in payout(anya)
    assert "+10 coins" in payout(anya)
    assert "Rating −12" in payout(borya)
    assert "coin" not in payout(borya)
    for nothing in (payout(player("Vera")), payout(None), payout(anya, "unknown")):
        assert not nothing.strip()


def test_payout_invites_only_a_guest_to_sign_in(anya, payout):
    finish(anya, Contestant("Guest"))

    assert "Sign in" in payout(None)
    assert "Sign in" not in payout(anya)
