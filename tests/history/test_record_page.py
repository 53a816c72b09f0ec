import re
from itertools import pairwise

import pytest

from games.engine.core import Moment
from history import characters
from history.views.record_pages import SIDES_IN_SIGHT
from tests.history import crowd
from tests.history.evenings import ANYA, BORYA, people, play, play_out, rivers, rows, visit

pytestmark = pytest.mark.django_db

PAGE = "/history/games/Friday"


def curves(html):
    return dict(re.findall(r'<g class="(\w+)">\s*<polyline class="casing" points="(.*?)"', html))


def levels(html):
    return re.findall(r'<text x="-6" y="(.*?)%">(.*?)</text>', html)


def test_a_press_that_lost_by_a_hair_is_a_photo_finish_with_no_time(client):
    race = rivers(price=100, reactions_ms={ANYA: 257, BORYA: 250}, lost_by_a_hair=(ANYA,))
    play_out("Friday", [race])

    [line] = rows(visit(client, PAGE), "data-line")
    assert "Боря 250 ms Аня photo finish" in line


def test_the_log_tells_who_pressed_and_what_each_line_did_to_the_scores(client):
    play_out("Friday")

    assert rows(visit(client, PAGE), "data-line") == [
        "Rivers 200 50% right, 1 of 2 ✗ Боря 250 ms −200 → −200 ✓ Аня 400 ms +200 → 200",
        "Rivers 300 No change in the scores",
        "Score corrected by the host Боря +100 → −100",
        "Rivers 400 Jackpot Аня +2000 → 2200",
        "Cats Final 0% right, 0 of 1 ✗ Аня −1200 → 1000",
    ]


@pytest.mark.parametrize(
    "path", [PAGE, *(f"{PAGE}/{end}" for end in ("log.csv", "questions.csv", "lines/1"))]
)
@pytest.mark.parametrize("secret", ["Longest in Europe?", "Volga"])
def test_only_the_host_reads_the_questions_and_answers(client, host, path, secret):
    play_out("Friday")

    assert secret not in visit(client, path)
    assert secret in visit(host, path)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_chart_follows_each_score_through_the_rounds_and_below_zero(client, language):
    play_out("Friday")

    html = client.get(PAGE, headers={"Accept-Language": language}).text

    assert levels(html)[:2] == [("100", "−500"), ("84.67", "0")]
    assert levels(html)[-1] == ("8", "2500")
    assert curves(html) == {
        characters.of("Аня").colour: "0,84.67 20,78.53 40,78.53 60,78.53 80,17.2 100,54",
        characters.of("Боря").colour: "0,84.67 20,90.8 40,90.8 60,87.73 80,87.73 100,87.73",
    }
    assert re.findall(r'class="band" x="(\d+)%" width="(\d+)%"', html) == [
        ("0", "80"),
        ("80", "20"),
    ]


@pytest.mark.parametrize(("points", "top"), [(0, "1"), (-300, "50"), (10**400, "1.0e400")])
def test_any_scores_can_be_drawn(client, points, top):
    play_out("Friday", [Moment(kind="correction", points={ANYA: points})])

    assert levels(visit(client, PAGE))[-1] == ("8", top)


def test_in_a_crowd_the_leaders_and_one_chosen_player_stand_out_with_badges_apart(client):
    play_out("Friday", crowd.long_log(40), {seat: f"Guest {seat}" for seat in range(40)})
    last = re.findall(r"\?follow=(\d+)", visit(client, PAGE))[-1]

    html = visit(client, PAGE, follow=last)

    badges = re.findall(r'<image href="(.*?)"\s+y="(.*?)%"', html)
    ranked = re.findall(r'<bdi class="name">(.*?)<', html)
    shown = [*ranked[:6], ranked[SIDES_IN_SIGHT]]
    assert [url for url, _y in badges] == [characters.of(name).url for name in shown]
    heights = [float(y) for _url, y in badges]
    assert min(round(lower - upper) for upper, lower in pairwise(heights)) >= 10
    assert html.count("curve crowd") == 33


def test_a_class_of_300_gets_each_questions_share_and_a_short_page(client):
    crowd.play_all_at_once("Friday", players=300, questions=60)

    html = visit(client, PAGE, follow=299)

    lines = rows(html, "data-line")
    assert lines[0] == "Theme 1 100 99% right, 299 of 300 ✗ Pupil 299 Who got what"
    assert lines[59] == "Theme 12 500 2% right, 5 of 300 ✗ Pupil 299 Who got what"
    assert (html.count("data-result"), html.count("curve crowd")) == (300, 37)
    assert len(set(re.findall(r"/characters/.*?\.svg", html))) == 21
    assert visit(client, f"{PAGE}/lines/60").count('class="share"') == 300
    assert client.get(f"{PAGE}/lines/61").status_code == 404


@pytest.mark.parametrize(
    ("kind", "words"), [("daily_double", "Daily Double"), ("sudden_death", "Sudden death")]
)
def test_the_american_kinds_of_question_are_named(client, kind, words):
    play_out("Friday", [Moment(kind=kind, theme="Cats", verdicts={ANYA: True})])

    assert rows(visit(client, PAGE), "data-line") == [f"Cats {words} 100% right, 1 of 1 ✓ Аня"]


def test_only_the_second_line_of_one_colour_is_dashed(client):
    play_out("Friday", names={ANYA: "Аня", BORYA: "Катя", 7: "Боря"})

    html = visit(client, PAGE)

    assert characters.of("Аня").colour == characters.of("Катя").colour
    assert re.findall(r'class="key (pen-\d)"', html) == ["pen-0", "pen-0", "pen-1"]


def test_the_list_of_games_names_the_best_six_of_a_crowd(client):
    play("Friday", **{f"Guest {number}": number for number in range(8)})

    html = visit(client)

    assert html.count("data-result") == 6
    assert "and 2 more players" in html


def test_a_game_with_no_log_shows_its_results_alone(client):
    play("Friday", Аня=100, Боря=0)

    html = visit(client, PAGE, follow="nobody")

    assert html.count("data-result") == 2
    assert "<svg" not in html
    assert "<table" not in html


@pytest.mark.parametrize("path", [PAGE, f"{PAGE}/log.csv", f"{PAGE}/print", f"/host{PAGE}/delete"])
def test_an_unknown_game_is_not_found(host, path):
    assert host.get(path).status_code == 404


def test_the_host_deletes_a_game_after_confirming(host):
    play_out("Friday")
    play("Saturday", Аня=100)

    assert "bring it back from the trash" in visit(host, f"/host{PAGE}/delete")
    assert people(visit(host)) == ["Аня 2 2 1000", "Боря 0 1 −100"]
    assert host.post(f"/host{PAGE}/delete").url == "/history"
    assert people(visit(host)) == ["Аня 1 1 100"]


def test_a_guest_cannot_delete_a_game(client):
    play_out("Friday")

    assert client.post(f"/host{PAGE}/delete").status_code == 403
    assert "/host/" not in visit(client, PAGE)
