import re

import pytest

from history.views.pages import RESULTS_PER_PAGE
from tests.history.evenings import ANYA, play, play_out, rivers, rows, text_of, visit

pytestmark = pytest.mark.django_db

PAGE = "/history/person"


def figures(html):
    return text_of(re.search(r"<dl.*?</dl>", html, re.DOTALL)[0])


def test_figures_are_taken_over_every_answer_and_press_of_every_game(client):
    play_out("Friday")
    right = rivers(points={ANYA: 100}, verdicts={ANYA: True}, reactions_ms={ANYA: 100})
    play_out("Saturday", [right, rivers(reactions_ms={ANYA: 150})])

    assert figures(visit(client, PAGE, name="АНЯ")) == (
        "Wins 2 in 2 games Record 1000 Right answers 67% 2 of 3 "
        "Reaction time 150 ms median of 3 presses"
    )


def test_someone_who_never_answered_has_no_share_and_no_reaction_time(client):
    play("Friday", Аня=0)

    assert figures(visit(client, PAGE, name="Аня")) == "Wins 0 in 1 game Record 0"


def test_their_games_are_paged_newest_first(client):
    for number in range(RESULTS_PER_PAGE + 1):
        play(f"Game {number}", Ann=number)

    html = visit(client, PAGE, name="Ann")
    [oldest] = rows(visit(client, PAGE, name="Ann", page=2), "data-result")

    assert re.fullmatch("Game 20 .* ★ 20", rows(html, "data-result")[0])
    assert 'href="?name=Ann&amp;page=2#games"' in html
    assert oldest.startswith("Game 0 ")


@pytest.mark.parametrize("name", ["..", "AC/DC", "a+b #1?", "100%", "❤\ufe0f"])
def test_the_table_links_to_anyone_whatever_their_name(client, name):
    play("Friday", **{name: 100})

    link = re.search(rf'href="({PAGE}.*?)"', visit(client))[1]

    assert f"<h1><bdi>{name}</bdi></h1>" in client.get(link).text


def test_a_stranger_is_not_found(client):
    assert client.get(PAGE, {"name": "Nobody"}).status_code == 404
