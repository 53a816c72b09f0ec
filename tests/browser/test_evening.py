"""A whole game, from the lobby to the history page."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.party import DEMO_AUCTION, DEMO_CAT, DEMO_PACK, SMALL_TV, buzzer, choose, fill_in
from tests.server import Server
from tests.shared import shared_file


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server of its own, whose history holds no other test's games."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


class Programme(NamedTuple):
    """What the evening needs to know of a pack. The other cells it opens are plain questions."""

    title: str
    names: tuple[str, str, str]
    answer_for_400: str
    cat: tuple[int, int]
    cat_price: int
    auction: tuple[int, int]
    final_themes: int
    last_final_answer: str


def test_an_evening_on_an_imported_pack(party):
    party.server.run("import_pack", shared_file("siq/v3-cats.siq"))
    programme = Programme(
        title="2010_10",
        names=("Аня", "Боря", "Вера"),
        answer_for_400="Каравану PQ-17",
        cat=(1, 2),
        cat_price=1000,
        auction=(5, 1),
        final_themes=7,
        last_final_answer="Пандус",
    )

    play_evening(party, programme)

    expect_history(party, "2010_10", [("Боря", 1700), ("Аня", 1300), ("Вера", 350)])


def test_an_evening_on_a_demo_pack(party):
    programme = Programme(
        title=DEMO_PACK,
        names=("Anna", "Boris", "Vera"),
        answer_for_400="Little Bo-Peep",
        cat=DEMO_CAT,
        cat_price=300,
        auction=DEMO_AUCTION,
        final_themes=5,
        last_final_answer="Saturday",
    )

    play_evening(party, programme)

    expect_history(party, DEMO_PACK, [("Anna", 1300), ("Boris", 1000), ("Vera", 350)])


def play_evening(party, programme):
    party.open_room(programme.title, false_start_lock_ms=30)
    party.switch_on_tv(SMALL_TV)
    for name in programme.names:
        assert party.join(name).evaluate("isSecureContext") is False
    party.start()

    play_false_start_and_miss(party, programme)
    play_cat_with_an_undo(party, programme)
    play_auction(party, programme)
    play_final(party, programme)


def play_false_start_and_miss(party, programme):
    anna, boris, vera = programme.names
    party.expect_turn(anna)
    party.open_cell(0, 3)
    buzzer(party.phones[vera], "wait").tap()
    buzzer(party.phones[vera], "locked")
    expect(party.tv.locator(".false-start")).to_have_text(f"False start: {vera}")

    party.key("Space", then="Open")
    party.buzz(boris)
    party.key("Minus", then="Open")
    party.expect_scores({anna: 0, boris: -400, vera: 0})

    party.buzz(anna)
    expect(party.tv.locator("#race .answerer")).to_contain_text(anna)
    party.key("Equal", then="AnswerShown")
    expect(party.tv.locator("#answer .answer")).to_have_text(programme.answer_for_400)
    party.key("Space", then="Picking")

    party.win_cell(vera, 0, 2)
    party.win_cell(boris, 1, 4)
    party.win_cell(vera, 2, 4)
    party.win_cell(boris, 0, 1)
    party.win_cell(anna, 3, 4)
    party.expect_scores({anna: 900, boris: 300, vera: 800})


def play_cat_with_an_undo(party, programme):
    anna, boris, vera = programme.names
    party.open_cell(*programme.cat, then="CatOffered")
    expect(party.tv.locator("#cat")).to_be_visible()
    choose(party.phones[anna], "give_cat", boris)
    party.phase("Announced")
    party.key("Space", then="Alone")
    expect(party.phones[boris].locator("#your-answer")).to_be_visible()
    party.key("Minus", then="AnswerShown")
    party.expect_scores({anna: 900, boris: 300 - programme.cat_price, vera: 800})
    party.expect_turn(anna)

    party.expect_undo(f"“wrong” ({boris})")
    party.key("Control+z", then="Alone")
    party.expect_scores({anna: 900, boris: 300, vera: 800})

    party.host.locator("#right").click()
    party.phase("AnswerShown")
    party.expect_scores({anna: 900, boris: 300 + programme.cat_price, vera: 800})
    party.expect_turn(boris)
    party.key("Enter", then="Picking")


def play_auction(party, programme):
    anna, boris, vera = programme.names
    party.open_cell(*programme.auction, then="Bidding")
    fill_in(party.phones[boris], 400)
    fill_in(party.phones[vera], 550)
    choose(party.phones[anna], "pass")
    choose(party.phones[boris], "pass")
    party.phase("Announced")
    expect(party.tv.locator("#solo")).to_contain_text(f"{vera} answers")
    party.key("Space", then="Alone")
    party.key("Equal", then="AnswerShown")
    party.expect_scores({anna: 900, boris: 300 + programme.cat_price, vera: 1350})
    party.key("Space", then="Picking")


def play_final(party, programme):
    anna, boris, vera = programme.names
    scores = {anna: 900, boris: 300 + programme.cat_price, vera: 1350}
    lowest_first = sorted(scores, key=scores.get)
    answer = programme.last_final_answer
    slips = {anna: (400, answer), boris: (400, answer.lower()), vera: (1000, "No idea")}

    party.tool("jump_to_final", then="RoundIntro")
    party.key("Space", then="Striking")
    for theme in range(programme.final_themes - 1):
        party.strike(lowest_first[theme % 3], theme)
    party.phase("Betting")
    for name, (bet, _) in slips.items():
        fill_in(party.phones[name], bet)
    party.phase("Writing")
    for name, (_, reply) in slips.items():
        fill_in(party.phones[name], reply)
    party.phase("Revealing")

    for name in lowest_first:
        bet, reply = slips[name]
        party.reveal(name, reply, "Minus" if name == vera else "Equal")
        scores[name] += -bet if name == vera else bet
        party.expect_scores(scores)
    party.key("Space", then="AnswerShown")
    expect(party.tv.locator("#answer .answer")).to_have_text(answer)
    party.key("Space", then="Results")

    winner = max(scores, key=scores.get)
    expect(party.tv.locator("#results h1")).to_have_text(f"{winner} wins!")
    expect(party.phones[winner].locator("#farewell h1")).to_have_text("You win!")
    expect(party.phones[vera].locator("#farewell h1")).to_have_text("Place 3 of 3")


def expect_history(party, title, standings):
    party.host.locator("#controls a[href='/history']").click()
    results = party.host.locator("[data-game]", has_text=title).locator("[data-result]")
    expect(results.locator(".name")).to_have_text([name for name, _ in standings])
    expect(results.locator(".score")).to_have_text([str(score) for _, score in standings])
    for place, (name, score) in enumerate(standings):
        wins = "1" if place == 0 else "0"
        row = party.host.locator(f"tr[data-person='{name}']")
        expect(row.locator(".wins, .games, .record")).to_have_text([wins, "1", str(score)])
