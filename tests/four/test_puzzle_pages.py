import re
from datetime import UTC, datetime

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from games.engine.four import exact, puzzles
from history.game_pages.four.models import Player
from tests.accounts.people import PASSWORD, make_account

pytestmark = pytest.mark.django_db

FIRST, SECOND, THIRD = puzzles.of_level("medium")[:3]


@pytest.fixture(autouse=True)
def without_the_extra(monkeypatch):
    monkeypatch.setattr(exact, "available", lambda: False)
    monkeypatch.delattr(exact, "load")


@pytest.fixture(params=["guest", "account"])
def solver(request, client):
    if request.param == "account":
        client.force_login(make_account("Anya").user)
    return client


def address(puzzle):
    return f"/four/puzzles/{puzzle.id}"


def wrong_column(puzzle):
    return next(column for column in puzzle.position.open_columns if column != puzzle.answer)


def solve(client, puzzle):
    return client.post(address(puzzle), {"column": puzzle.answer}, follow=True)


def miss(client, puzzle):
    return client.post(address(puzzle), {"column": wrong_column(puzzle)}, follow=True)


def streaks(response):
    return tuple(map(int, re.findall(r'id="(?:best-)?streak">(\d+)', response.text)))


def link(response, name):
    return re.search(rf'href="([^"]+)"[^>]*>\s*{name}\s*<', response.text)[1]


def test_library_lists_every_puzzle_and_marks_the_solved(solver):
    solve(solver, SECOND)

    page = solver.get("/four/puzzles").text

    assert set(re.findall(r'href="/four/puzzles/([\w-]+)"', page)) == set(puzzles.BY_ID)
    assert re.findall(r'href="([^"]+)" class="solved"', page) == [address(SECOND)]
    assert re.findall(r'shelf-count">([\d/]+)', page)[:3] == ["0/8", "1/10", "0/6"]


@pytest.mark.parametrize(
    ("now", "days"),
    [
        (datetime(2024, 1, 1, 23, 59, tzinfo=UTC), 0),
        (datetime(2024, 1, 2, tzinfo=UTC), 1),
        (datetime(2025, 1, 1, tzinfo=UTC), 366),
    ],
)
def test_puzzle_of_the_day_changes_at_midnight_utc(client, monkeypatch, settings, now, days):
    settings.TIME_ZONE = "Asia/Tokyo"
    monkeypatch.setattr(timezone, "now", lambda: now)
    daily = puzzles.PUZZLES[days % len(puzzles.PUZZLES)]

    assert link(client.get("/four/puzzles"), "Solve it") == address(daily)
    assert "Puzzle of the day" in client.get(address(daily)).text


def test_page_is_the_same_whatever_the_answer_is(client, monkeypatch):
    def page():
        return re.sub("[A-Za-z0-9]{64}", "token", client.get(address(FIRST)).text)

    monkeypatch.setattr(timezone, "now", lambda: datetime(2024, 1, 1, tzinfo=UTC))
    before = page()
    kind = "win" if FIRST.kind == "block" else "block"
    other = replace(FIRST, kind=kind, answer=wrong_column(FIRST), line="1")
    library = tuple(other if one == FIRST else one for one in puzzles.PUZZLES)
    monkeypatch.setattr(puzzles, "PUZZLES", library)
    monkeypatch.setitem(puzzles.BY_ID, FIRST.id, other)

    assert page() == before
    assert f"{FIRST.position.turn.title()} to move" in before


def test_solution_is_not_shown_before_an_answer(client):
    assert client.get(f"{address(FIRST)}/answer").url == address(FIRST)
    solve(client, SECOND)
    assert client.get(f"{address(FIRST)}/answer").url == address(FIRST)


def test_first_solve_adds_one_and_a_double_tap_counts_once(solver):
    assert streaks(solve(solver, FIRST)) == (1, 1)
    assert streaks(solve(solver, FIRST)) == (1, 1)
    assert streaks(solve(solver, SECOND)) == (2, 2)


def test_wrong_answer_shows_the_solution_resets_the_streak_and_offers_again(solver):
    solve(solver, FIRST)

    page = miss(solver, SECOND)

    assert f"Not column {wrong_column(SECOND)}" in page.text
    assert re.search(f"Column {SECOND.answer} (makes|blocks)", page.text)
    assert streaks(page) == (0, 1)
    assert link(page, "Again") == address(SECOND)


def test_answer_copied_from_the_shown_solution_is_not_a_solve(solver):
    miss(solver, FIRST)

    page = solve(solver, FIRST)

    assert streaks(page) == (0, 0)
    assert "You have seen the solution" in page.text
    assert 'class="solved"' not in solver.get("/four/puzzles").text
    assert streaks(solve(solver, SECOND)) == (1, 1)


def test_next_passes_over_solved_puzzles_of_the_level(client):
    solve(client, SECOND)

    assert link(solve(client, FIRST), "Next") == address(THIRD)


def test_impossible_column_is_refused_and_keeps_the_streak(client):
    crowded = next(one for one in puzzles.PUZZLES if len(one.position.open_columns) < 7)
    full = next(column for column in range(1, 8) if column not in crowded.position.open_columns)
    solve(client, FIRST)

    for answer in ({}, {"column": "8"}, {"column": "²"}, {"column": full}):
        page = client.post(address(crowded), answer)

        assert page.status_code == 400
        assert "Choose a column from 1 to 7 that is not full." in page.text
        assert streaks(page) == (1, 1)


def test_unknown_puzzle_is_not_found(client):
    assert client.get("/four/puzzles/easy-99").status_code == 404


def test_guests_progress_joins_the_accounts_at_sign_in_once(client, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    anya, laptop = make_account("Anya", PASSWORD), Client()
    laptop.force_login(anya.user)
    solve(laptop, THIRD)
    solve(client, FIRST)
    solve(client, SECOND)

    client.post(reverse("account_login"), {"login": "Anya", "password": PASSWORD})

    assert set(Player.objects.get().puzzles["solved"]) == {FIRST.id, SECOND.id, THIRD.id}
    assert streaks(miss(laptop, FIRST)) == (0, 2)
    assert streaks(client.get("/four/puzzles")) == (0, 2)


def test_puzzles_pay_no_coins_and_change_no_rating(client):
    client.force_login(make_account("Anya").user)

    solve(client, FIRST)

    assert list(Player.objects.values_list("coins", "pve", "pvp")) == [(0, 0, 0)]
