"""The tour's evening: every phase, kind of question and modifier."""

from playwright.sync_api import expect

from games.engine.quiz.checking import MOST_REVEALED
from games.engine.quiz.state import FEW
from tests.browser.party import buzzer
from tests.browser.tour import content
from tests.browser.tour.evening import dressed, interval

HERO, RIVAL, THIRD = 0, 1, 2


def lobby(tour):
    tour.switch_on("tv", "board")
    tour.switch_on("host", "host")
    tour.switch_on("phone", "join")
    yield tour.stop("lobby-empty", "Lobby")
    tour.sit_down("phone", HERO)
    tour.switch_on("rival", "join")
    tour.sit_down("rival", RIVAL)
    for name in tour.names[THIRD:]:
        tour.line("join").do(type="join", name=name)
    yield tour.stop("lobby", "Lobby", "tv host phone")
    tour.director.do(type="show_guide", shown=True)
    yield tour.stop("how-to-play", "Lobby", "tv host")


def board(tour):
    tour.move("next")
    yield tour.stop("round-intro", "RoundIntro", "tv host phone")
    tour.move("next")
    _deal_scores(tour)
    tour.move("give_turn", seat=HERO)
    yield tour.stop("board", "Picking")
    tour.director.do(type="pause", paused=True)
    yield tour.stop("pause", "Picking", "tv host phone")
    tour.director.do(type="pause", paused=False)


def race(tour):
    tour.open(content.PLAIN)
    yield tour.stop("reading", "Reading", "tv host phone")
    tour.move("next")
    buzzer(tour.screens["phone"], "go")
    yield tour.stop("buzzer-open", "Open", "tv host phone")
    buzzer(tour.screens["phone"], "go").tap()
    yield tour.stop("answering", "Answering")
    tour.move("judge", correct=True)
    yield tour.stop("verdict-right", "AnswerShown")
    tour.move("next")

    tour.open(content.MISSED)
    buzzer(tour.screens["rival"], "wait").tap()
    expect(tour.screens["tv"].locator(".false-start")).to_be_attached()
    yield tour.stop("false-start", "Reading", "tv rival")
    _answer(tour, HERO)
    tour.move("judge", correct=False)
    yield tour.stop("verdict-wrong", "Open", "tv host phone")
    tour.move("show_answer")
    yield tour.stop("nobody-knew", "AnswerShown", "tv phone")
    tour.move("next")


def media(tour):
    for name, cell in {
        "clues": content.CLUES,
        "spoken": content.SPOKEN,
        "sound": content.SOUND,
        "covered": content.COVERED,
    }.items():
        tour.open(cell)
        yield tour.stop(name, "Reading", "tv host")
        tour.move("withdraw")
    tour.open(content.MINIGAME)
    _answer(tour, HERO)
    yield tour.stop("minigame", "Answering", "tv host phone")
    tour.move("withdraw")
    tour.open(content.PICTURE)
    yield tour.stop("picture", "Reading", "tv host")
    _answer(tour, HERO)
    tour.move("judge", correct=True)
    yield tour.stop("picture-answer", "AnswerShown", "tv host")
    tour.move("next")


def exact_replies(tour):
    for name, cell, reply in [
        ("options", content.OPTIONS, "A"),
        ("picture-options", content.PICTURE_OPTIONS, "A"),
        ("number", content.NUMBER, "265"),
        ("point", content.POINT, "0.32,0.3"),
    ]:
        tour.open(cell)
        _answer(tour, HERO)
        yield tour.stop(name, "Answering", "tv host phone")
        tour.move("choose", HERO, text=reply)
        tour.move("judge", correct=True)
        yield tour.stop(f"{name}-answer", "AnswerShown", "tv")
        tour.move("next")


def cats(tour):
    tour.open(content.CAT)
    yield tour.stop("cat", "CatOffered")
    tour.move("give_cat", HERO, to=RIVAL)
    yield tour.stop("cat-given", "Announced")
    tour.move("next")
    yield tour.stop("cat-question", "Alone")
    tour.move("judge", correct=False)
    tour.move("next")

    tour.open(content.PRICED_CAT)
    tour.move("give_cat", HERO, to=RIVAL)
    yield tour.stop("cat-price", "CatPricing", "tv host rival")
    tour.move("withdraw")

    tour.open(content.GIFT)
    tour.move("give_cat", HERO, to=RIVAL)
    yield tour.stop("cat-gift", "AnswerShown", "tv host rival")
    tour.move("next")


def auction(tour):
    _deal_scores(tour)
    tour.open(content.AUCTION)
    yield tour.stop("auction", "Bidding")
    tour.move("raise", HERO, amount=500)
    yield tour.stop("auction-raise", "Bidding", "tv host rival")
    tour.move("all_in", RIVAL)
    yield tour.stop("auction-all-in", "Bidding", "tv phone")
    tour.move("pass", HERO)
    yield tour.stop("auction-won", "Announced", "tv rival")
    tour.move("withdraw")


def other_kinds(tour):
    tour.open(content.NO_RISK)
    yield tour.stop("no-risk", "Announced", "tv host phone")
    tour.move("withdraw")
    tour.open(content.FOR_ALL)
    yield tour.stop("for-all", "Writing", "tv host phone")
    tour.move("withdraw")
    tour.open(content.STAKE_ALL)
    yield tour.stop("stake-all", "Betting", "tv host phone")
    tour.move("withdraw")


def modifiers(tour):
    for kind, cell in content.modifier_cells().items():
        tour.open(cell)
        if kind == "swap":
            yield tour.stop("modifier-swap-choice", "Swapping")
            tour.move("swap_with", HERO, seat=RIVAL)
        yield tour.stop(f"modifier-{kind}", "Surprise", "tv phone")
        tour.move("next")
    yield tour.stop("board-played", "Picking", "tv host")


def final(tour):
    seats = range(tour.variant.players)
    for seat in seats:
        tour.move("set_score", seat=seat, score=0)
    tour.move("jump_to_final")
    yield tour.stop("final-intro", "RoundIntro", "tv phone")
    tour.move("next")
    yield tour.stop("final-nobody", "NoFinalists", "tv host phone")
    tour.move("next")
    tour.move("strike", HERO, theme=0)
    _deal_scores(tour)
    yield tour.stop("final-strike", "Striking")
    for _ in range(content.FINAL_THEMES - 2):
        tour.move("dont_wait")
    tour.move("bet", RIVAL, amount=700)
    yield tour.stop("final-bet", "Betting")
    tour.move("bet", HERO, amount=1000)
    tour.move("dont_wait")
    for seat in seats[RIVAL:]:
        tour.move("hand_in", seat, text=f"{tour.words.answer} {seat}")
    yield tour.stop("final-write", "Writing")
    tour.move("hand_in", HERO, text=tour.words.answer)
    revealed = seats
    if len(seats) > FEW:
        tour.move("next")
        revealed = range(MOST_REVEALED)
    for place in revealed:
        tour.move("next")
        if place == revealed[-1]:
            yield tour.stop("final-reveal", "Revealing")
        tour.move("judge", correct=place % 3 != 1)
    yield tour.stop("final-revealed", "Revealing", "tv phone")
    tour.move("next")
    yield tour.stop("final-answer", "AnswerShown", "tv phone")
    tour.move("next")
    yield tour.stop("results", "Results")


LEGS = (
    lobby,
    dressed,
    board,
    interval,
    race,
    media,
    exact_replies,
    cats,
    auction,
    other_kinds,
    modifiers,
    final,
)


def stops(tour):
    for leg in LEGS:
        yield from leg(tour)


def _answer(tour, seat):
    tour.move("next")
    tour.move("call_on", seat=seat)


def _deal_scores(tour):
    """The first two seats lead, so that an auction is theirs alone."""
    scale = 10 if tour.variant.long else 1
    for seat in range(tour.variant.players):
        score = {HERO: 2400, RIVAL: 1800}.get(seat, 900 - 100 * (seat % 13))
        tour.move("set_score", seat=seat, score=score * scale)
