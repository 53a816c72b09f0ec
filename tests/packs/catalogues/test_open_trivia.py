from itertools import pairwise
from random import Random

import msgspec
import pytest

from packs import draft, models
from packs.catalogues import open_trivia, trivia_themes
from packs.rows_to_draft import to_draft
from packs.validation import check
from tests.packs.catalogues.asking import draw, draw_job, finish, shown, words
from tests.packs.catalogues.stand_ins import as_json, graded, reply, trivia

# The job has a connection of its own, and sees only what is committed.
with_jobs = pytest.mark.django_db(transaction=True)

TOO_FAST = as_json({"response_code": 5, "results": []})


def newest():
    return to_draft(models.Pack.objects.latest("pk"))


def texts(pack):
    return [question.content[0].text for _place, question in draft.places(pack)]


def options(question):
    return [option.content[0].text for option in question.options]


def parsed(*sent):
    return msgspec.convert(sent, list[trivia_themes.Trivia])


@with_jobs
def test_each_category_becomes_a_rising_theme_with_its_credit(host, site):
    listed = shown(host.post("/editor/find/trivia").json()).find_class("categories")[0]
    assert list(map(words, listed)) == ["Film", "General Knowledge", "Science & Nature"]

    report = host.get(draw(host, 11, 17)["url"]).text

    pack = newest()
    assert "The pack is ready to play." in report
    assert (pack.title, pack.language) == ("Open Trivia: Film, Science & Nature", "en")
    levels = [text.split()[0] for text in texts(pack)]
    assert levels == ["easy", "easy", "medium", "medium", "hard"] * 2
    for part in (pack, *pack.rounds[0].themes):
        assert part.info.authors == ("Open Trivia Database (CC BY-SA 4.0)",)
        assert "https://creativecommons.org/licenses/by-sa/4.0/" in part.info.sources
    assert [path for path, _query in site.asked] == ["/api_category.php", "/api.php", "/api.php"]


@with_jobs
def test_draws_repeat_no_question_until_the_category_is_used_up(host, site):
    site.questions[9] = site.questions[11] = graded("fact", 10)[:20]
    drawn = []

    for _evening in range(2):
        draw(host, 9, 11)
        drawn += texts(newest())

    assert len(set(drawn)) == 20
    assert "Too few new questions were found" in draw(host, 9)["error"]


@with_jobs
def test_a_small_category_is_asked_for_less(host, site):
    draw(host, 9, difficulty="hard")

    assert [query["amount"] for query in site.queries("/api.php")] == ["20", "10", "5"]
    assert [text.split()[0] for text in texts(newest())] == ["hard"] * 5


@with_jobs
def test_what_was_drawn_is_kept_and_the_report_names_the_rest(host, site):
    fine = as_json({"response_code": 0, "results": graded("fact", 2)})
    site.pages["/api.php"] = [fine, *[as_json({"response_code": 4})] * 3, reply(status=500)]

    report = host.get(draw(host, 9, 11, 17)["url"]).text

    assert len(texts(newest())) == 5
    assert "“Film” has too few questions" in report
    assert "Left out: Science &amp; Nature. 127.0.0.1 answers with an error." in report


@with_jobs
def test_requests_keep_their_distance_even_in_two_draws_at_once(host, site, monkeypatch):
    monkeypatch.setattr(open_trivia, "GAP_SECONDS", 0.1)
    site.pages["/api.php"] = [TOO_FAST, as_json({"response_code": 5}, status=429)]
    jobs = [draw_job(9), draw_job(11)]

    host.post(jobs[0])

    assert all("url" in finish(host, job) for job in reversed(jobs))
    assert min(later - earlier for earlier, later in pairwise(site.times)) >= 0.1


@with_jobs
def test_each_refusal_has_its_message_and_leaves_no_pack(host, site):
    for answer, message in [
        (TOO_FAST, "too many requests"),
        (reply(status=429), "too many requests"),
        *((as_json({"response_code": code}), "answers with an error") for code in (2, 3, 99)),
        *((as_json({"response_code": code}), "Too few new questions") for code in (0, 1, 4)),
        (as_json({"response_code": 0, "results": [{"question": None}]}), "cannot be read"),
        (as_json({"results": []}), "cannot be read"),
    ]:
        site.pages["/api.php"] = answer
        assert message in draw(host, 9)["error"]
    assert "no longer has this" in draw(host, 10)["error"]
    assert not models.Pack.including_partial.exists()


@with_jobs
def test_a_draw_can_be_cancelled_while_it_waits_its_turn(host, site, monkeypatch):
    monkeypatch.setattr(open_trivia, "GAP_SECONDS", 600)
    job = draw_job(9)

    host.post(job)
    host.delete(job)

    assert finish(host, job) == {"error": "Cancelled."}
    assert site.queries("/api.php") == []


def test_an_empty_list_of_categories_says_so(host, site):
    site.categories = {}

    assert "lists no categories" in host.post("/editor/find/trivia").json()["error"]


@pytest.mark.parametrize("chosen", [(), range(13), ["film"]])
def test_a_draw_takes_one_to_twelve_categories(host, site, chosen):
    assert draw(host, *chosen) == {"error": "Choose from 1 to 12 categories."}
    assert site.asked == []


def test_options_are_shuffled_and_the_right_one_is_marked():
    sent = trivia("Is 1 < 2 & 100% + “ü”?", right="B", wrong=("None of the above", "b", "A"))

    questions = trivia_themes.theme("", parsed(sent) * 30, Random(0)).questions

    assert {one.content[0].text for one in questions} == {"Is 1 < 2 & 100% + “ü”?"}
    assert {one.right for one in questions} == {("A",), ("B",), ("C",)}
    for one in questions:
        assert one.answer_kind == "select"
        assert options(one)["ABCD".index(one.right[0])] == "B"
        assert options(one)[-1] == "None of the above"


def test_true_or_false_is_taken_last_and_keeps_its_order():
    coins = [trivia(f"coin {n}", right="False", wrong=["True"]) for n in range(3)]
    others = [trivia(f"four {n}") for n in range(4)]

    five = trivia_themes.rising_five(parsed(*coins, *others))

    assert [one.text.split()[0] for one in five] == ["coin", "four", "four", "four", "four"]
    coin = trivia_themes.theme("", five, Random(0)).questions[0]
    assert (options(coin), coin.right) == (["True", "False"], ("B",))


def test_many_themes_are_dealt_onto_boards_of_rising_prices():
    five = trivia_themes.rising_five(parsed(*graded("fact", 2)))

    pack = trivia_themes.pack([trivia_themes.theme(name, five, Random(0)) for name in "ABCDEFGH"])

    assert [len(one.themes) for one in pack.rounds] == [4, 4]
    assert [one.price for one in pack.rounds[1].themes[0].questions] == [200, 400, 600, 800, 1000]
    assert not any(problem.error for problem in check(pack))
