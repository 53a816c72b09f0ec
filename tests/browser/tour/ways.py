"""What Everyone answers, American and Sport add to the screens, all in one room."""

from msgspec.structs import asdict

from games.engine.quiz.settings import WAYS
from tests.browser.tour import content

UNHURRIED = {"buzz_open_ms": 120_000, "answer_reveal_ms": 0, "write_clock_ms": 600_000}


def stops(tour):
    for kind, path in [("tv", "board"), ("host", "host"), ("phone", "join")]:
        tour.switch_on(kind, path)
    tour.sit_down("phone", 0)
    for name in tour.names[1:]:
        line = tour.line("join")
        line.do(type="hello")
        line.do(type="join", name=name)
    yield from everyone_answers(tour)
    yield from american(tour)
    yield from sport(tour)
    yield from the_end(tour)


def switch(tour, way, **changes):
    tour.move("configure", settings=asdict(WAYS[way]) | UNHURRIED | changes)


def all_hand_in(tour, replies):
    for seat in range(len(tour.names)):
        tour.move("hand_in", by=seat, text=replies[seat * seat % 11 % len(replies)])


def everyone_answers(tour):
    words = tour.words
    switch(tour, "everyone")
    tour.director.do(type="show_guide", shown=True)
    yield tour.stop("everyone-guide", "Lobby", "tv")
    tour.move("next")
    tour.move("next")
    yield tour.stop("everyone-up-next", "Picking")

    tour.open(content.PLAIN)
    yield tour.stop("everyone-writing", "Writing")
    all_hand_in(tour, [words.answer, f"{words.answer} {words.names[0]}", *words.options[1:], ""])
    yield tour.stop("everyone-checking", "Checking", "host phone")
    tour.move("next")
    yield tour.stop("everyone-words", "AnswerShown")
    for name, cell, replies in [
        ("options", content.OPTIONS, "ABCD"),
        ("pictures", content.PICTURE_OPTIONS, "ABCD"),
        ("numbers", content.NUMBER, ["180", "360", "90", "300", "1000", "240"]),
        ("taps", content.POINT, ["0.3,0.3", "0.32,0.35", "0.5,0.6", "0.7,0.2", "0.45,0.8"]),
    ]:
        tour.move("to_board")
        tour.open(cell)
        all_hand_in(tour, replies)
        yield tour.stop(f"everyone-{name}", "AnswerShown", "tv")
    tour.move("to_board")
    tour.move("skip_theme")
    yield tour.stop("everyone-top-five", "Picking", "tv")
    tour.move("show_standings")
    yield tour.stop("standings", "Picking", "tv host")


def american(tour):
    switch(tour, "american", answer_clock_ms=120_000)
    tour.open(content.AUCTION)
    yield tour.stop("american-wager", "Betting")
    tour.move("bet", by=0, amount=500)
    yield tour.stop("american-daily-double", "Alone")
    tour.move("judge", correct=False)
    tour.move("next")
    yield tour.stop("american-board", "Picking", "tv host")


def sport(tour):
    switch(tour, "sport")
    tour.open(content.MISSED)
    yield tour.stop("sport-reading", "Open")
    tour.move("call_on", seat=1)
    tour.move("judge", correct=True)
    tour.move("to_board")


def the_end(tour):
    switch(tour, "everyone", results_as_sheet=True)
    tour.move("end_round")
    yield tour.stop("between-rounds", "RoundIntro", "tv")
    tour.move("next")
    tour.move("dont_wait")
    all_hand_in(tour, [tour.words.answer, *tour.words.options[1:]])
    tour.move("next")
    tour.move("next")
    yield tour.stop("everyone-final", "Revealing", "tv")
    for seat in (0, 1):
        tour.move("set_score", seat=seat, score=9000)
    tour.move("jump_to_results")
    yield tour.stop("shared-win", "Results", "tv host")
    tour.move("settle_tie")
    yield tour.stop("sudden-death", "SuddenDeath")
