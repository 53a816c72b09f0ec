"""The editor's work does not grow with the pack, and what it says of a large one is true."""

from collections import Counter
from random import Random

import pytest
from django.db import connection
from django.urls import reverse

from packs import validation
from packs.models import Item, MediaFile, Question, Round, Theme
from packs.renditions import storage
from packs.renditions.recipes import Made, Recipe
from packs.workers import whole_pack
from tests.editor.large_packs import store_pack, visit
from tests.editor.sessions import SHAPES, session
from tests.rooms.markup import parse

pytestmark = pytest.mark.django_db

SIZES = (600, 1800)


class Meter:
    """`steps` are those of SQLite's own machine, and so take in every row that a query passes over.

    Counting, and skipping to the nth round, have to pass over an index. They are kept apart.
    """

    def __init__(self, monkeypatch):
        self.work, self.kind = Counter(), "steps"
        check = validation._errors
        monkeypatch.setattr(
            validation, "_errors", lambda *args: self.note("checked") or check(*args)
        )

    def note(self, kind):
        self.work[kind] += 1

    def query(self, execute, sql, *args):
        # A checkpoint comes by the clock.
        self.work["queries"] += not sql.startswith("PRAGMA")
        self.kind = "counting" if "COUNT(" in sql or " OFFSET " in sql else "steps"
        return execute(sql, *args)

    def read(self, requests):
        sqlite, readings = connection.connection, []
        sqlite.row_factory = lambda cursor, row: self.note("rows") or row
        sqlite.set_progress_handler(lambda: self.note(self.kind), 1)
        try:
            with connection.execute_wrapper(self.query):
                for name in requests:
                    readings.append((name, self.work))
                    self.work = Counter()
        finally:
            sqlite.row_factory = None
            sqlite.set_progress_handler(None, 1)
        return readings


@pytest.mark.skipif(connection.vendor != "sqlite", reason="counts SQLite's steps")
@pytest.mark.parametrize("shape", SHAPES)
def test_no_page_or_change_does_more_work_in_a_larger_pack(admin_client, monkeypatch, shape):
    def get(path):
        assert admin_client.get(path).status_code == 200

    def post(path, form):
        reply = admin_client.post(path, form)
        assert reply.status_code in (200, 409)
        return reply.json()

    def work(size):
        pack = store_pack(*SHAPES[shape](size))
        MediaFile.objects.bulk_create(MediaFile(pack=pack, path=f"{size}-{n}") for n in range(size))
        return meter.read(session(visit(pack), get, post))

    meter = Meter(monkeypatch)
    smaller, larger = map(work, SIZES)

    assert 0 < dict(larger)["page_after_autosave"]["checked"] <= 100
    for (name, less), (_name, more) in zip(smaller, larger, strict=True):
        for kind in ("queries", "rows", "checked"):
            assert more[kind] == less[kind], (name, kind)
        assert more["steps"] <= 1.1 * less["steps"], name
        assert more["counting"] - less["counting"] < 30 * (SIZES[1] - SIZES[0]), name


@pytest.fixture
def every_pack_is_large(monkeypatch):
    monkeypatch.setattr(whole_pack, "LIGHT_QUESTIONS", 0)


def page_of(client, row):
    return parse(client.get(f"/editor/{type(row).__name__.lower()}s/{row.pk}").text)


def listed(page):
    return [line.text for line in page.by_id("check") if line.tag == "li"]


def test_board_of_a_large_pack_has_the_problems_that_the_whole_check_finds_there(
    admin_client, monkeypatch
):
    pack = store_pack(3, 4, 3)
    first, second, third = (Question.objects.filter(position=place) for place in (1, 2, 3))
    first.filter(theme__position=1).update(right="")
    second.filter(theme__position=2).update(price=0)
    third.filter(theme__position=2).update(right="")
    Item.objects.filter(question__in=third.filter(theme__position=2)).update(text="")
    Item.objects.filter(question__in=second.filter(theme__position=1)).update(kind="image")
    Question.objects.filter(theme__position=3).update(gap=True)
    Theme.objects.filter(position=4).update(unchecked=True)
    Round.objects.filter(position=3).update(final=True)
    whole = listed(page_of(admin_client, pack))

    monkeypatch.setattr(whole_pack, "LIGHT_QUESTIONS", 0)

    for pack_round in pack.rounds.all():
        here = [line for line in whole if f"Round {pack_round.position} " in line]
        assert len(here) >= 5
        assert listed(page_of(admin_client, pack_round)) == here


def test_clean_board_does_not_vouch_for_the_rest_of_a_large_pack(transactional_db, admin_client):
    pack = store_pack(*SHAPES["many_rounds"](600))
    Question.objects.filter(pk=Question.objects.latest("pk").pk).update(right="")

    check = page_of(admin_client, pack).by_id("check")

    assert "No errors here." in check.text
    assert "ready to play" not in check.text
    [link] = check.having("href")
    whole = parse(admin_client.get(link["href"]).text).text
    assert "The answer is empty." in whole
    assert "Import another" not in whole
    assert "The answer is empty." in page_of(admin_client, pack.rounds.last()).by_id("check").text


@pytest.mark.usefixtures("every_pack_is_large")
def test_check_follows_a_conversion_and_the_disk(admin_client, owl, zoo, tmp_path):
    file = MediaFile.objects.create(pack=zoo, path="packs/hoot.mp3")
    file.location.parent.mkdir(parents=True, exist_ok=True)
    file.location.write_bytes(b"ID3")
    owl.items.create(kind="audio", media=file, name="hoot.mp3")
    assert listed(page_of(admin_client, owl)) == []

    storage.keep(Recipe(file.path, "audio"), Made("audio", fault="damaged"), tmp_path)
    assert "is damaged" in listed(page_of(admin_client, owl))[0]

    file.location.unlink()
    assert "is missing" in listed(page_of(admin_client, owl))[0]


@pytest.mark.usefixtures("every_pack_is_large")
@pytest.mark.parametrize(
    ("themes", "questions", "said", "hidden"),
    [(30, 1, "this round has 30.", "10 more"), (2, 25, "one here has 25.", "10 more")],
)
def test_round_too_large_is_measured_past_what_is_shown(
    admin_client, themes, questions, said, hidden
):
    page = page_of(admin_client, store_pack(1, themes, questions))

    assert said in page.by_id("too-large").text
    assert hidden in page.by_id("cells-hidden").text


@pytest.mark.parametrize(("asked", "opened", "first"), [(1, 1, 1), (20, 20, 14), (99, 40, 29)])
def test_any_of_many_rounds_is_found_by_its_number(admin_client, asked, opened, first):
    pack = store_pack(40, 1, 1)

    page = parse(admin_client.get(f"/editor/packs/{pack.pk}?round={asked}", follow=True).text)

    assert f"Round {opened} of 40." in page.by_id("round-finder").text
    names = [link.text for link in page.by_id("rounds").having("href")]
    assert names == [f"Round {number}" for number in range(first, first + 12)]


def test_deleting_a_far_round_leaves_the_one_before_it_open(admin_client):
    before, doomed = store_pack(40, 1, 1).rounds.all()[25:27]

    answer = admin_client.post(reverse("editor_remove", args=["round", doomed.pk])).json()

    assert answer["page"] == f"/editor/rounds/{before.pk}"


def test_a_theme_is_moved_to_an_unnamed_round_by_its_number(admin_client):
    theme = store_pack(3, 1, 1).rounds.first().themes.get()

    offered = page_of(admin_client, theme).by_id("other-rounds").having("data-post")

    assert [button.text for button in offered] == ["Round 2", "Round 3"]


def test_next_question_steps_over_an_empty_theme_and_stops_at_the_end_of_the_round(admin_client):
    store_pack(2, 3, 2)
    Question.objects.filter(theme__position=2).delete()
    cells = Question.objects.filter(theme__round__position=1).order_by("pk")
    pages = [f"/editor/questions/{cell.pk}" for cell in cells]

    for place, cell in enumerate(cells):
        arrows = page_of(admin_client, cell).having("title")
        found = [arrow["href"] for arrow in arrows if arrow.tag == "a" and arrow.text in "←→"]
        assert found == pages[max(place - 1, 0) : place] + pages[place + 1 : place + 2]


@pytest.mark.parametrize("numbers", [range(1, 7), (0, 0, 0, 0, 0, 0), (2, 2, 5, 9, 9, 10)])
def test_moves_give_the_order_asked_for_however_the_admin_numbered_the_themes(
    admin_client, numbers
):
    rounds, rng = list(store_pack(2, 6, 1).rounds.all()), Random(1)
    order = {one: list(one.themes.all()) for one in rounds}
    for themes in order.values():
        for theme, number in zip(themes, numbers, strict=True):
            Theme.objects.filter(pk=theme.pk).update(position=number)

    for _ in range(25):
        source, target = rng.choice([one for one in rounds if order[one]]), rng.choice(rounds)
        theme, index = order[source].pop(rng.randrange(len(order[source]))), rng.randrange(8)
        order[target].insert(index, theme)
        admin_client.post(f"/editor/themes/{theme.pk}/move", {"parent": target.pk, "index": index})

        assert {one: list(one.themes.all()) for one in rounds} == order
