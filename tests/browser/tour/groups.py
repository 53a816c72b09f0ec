"""A class in six teams. The rival cannot see the TV, and the phone follows its captain."""

from tests.browser.party import buzzer
from tests.browser.tour import content

TEAMS = 6
CLASS = 30


def stops(tour):
    names = tour.names[:CLASS]
    count = min(TEAMS, len(names) - 1)
    # People are numbered first, and dealt round the teams in that order.
    ours, theirs = len(names), len(names) + 1
    yield from lobby(tour, names, count)

    tour.director.do(type="make_captain", seat=count)
    tour.move("next")
    yield tour.stop("own-tv-round", "RoundIntro", "rival")
    tour.move("next")
    for team in (ours, theirs):
        tour.move("set_score", seat=team, score=1000)
    yield tour.stop("teams-board", "Picking")

    tour.move("open_cell", theme=content.PICTURE[0], index=content.PICTURE[1])
    yield tour.stop("own-tv-picture", "Reading", "rival")
    tour.move("next")
    buzzer(tour.screens["rival"], "go")
    yield tour.stop("own-tv-buzzer", "Open", "rival")
    buzzer(tour.screens["phone"], "go").tap()
    yield tour.stop("teams-answering", "Answering")
    tour.move("judge", correct=True)
    yield tour.stop("own-tv-answer", "AnswerShown", "rival")
    tour.move("next")

    tour.move("give_turn", seat=theirs)
    yield tour.stop("own-tv-pick", "Picking", "rival")
    tour.move("open_cell", theme=content.AUCTION[0], index=content.AUCTION[1])
    yield tour.stop("own-tv-bid", "Bidding", "rival")
    tour.move("raise", theirs, amount=500)
    yield tour.stop("teams-bid", "Bidding", "phone")
    tour.move("withdraw")

    tour.move("open_cell", theme=content.FOR_ALL[0], index=content.FOR_ALL[1])
    tour.move("draft", ours, text=tour.words.answer)
    yield tour.stop("teams-write", "Writing", "phone rival")
    tour.move("jump_to_results")
    yield tour.stop("teams-results", "Results", "tv phone rival")


def lobby(tour, names, count):
    for kind, path in [("tv", "board"), ("host", "host"), ("phone", "join"), ("rival", "join")]:
        tour.switch_on(kind, path)
    tour.sit_down("phone", 0)
    tour.sit_down("rival", 1)
    for name in names[2:]:
        tour.line("join").do(type="join", name=name)
    tour.director.do(type="set_teams", count=count)
    tour.director.do(type="add_player", name="Granny")
    tour.screens["rival"].locator("#tv-switch").tap()
    tour.screens["rival"].locator("#tv-switch[aria-pressed=true]").wait_for()
    yield tour.stop("teams-lobby", "Lobby")
