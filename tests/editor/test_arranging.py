import pytest

from packs import draft
from packs.importing import store
from packs.models import Pack, Question
from packs.rows_to_draft import to_draft
from tests.editor.conftest import ZOO


def cells(theme):
    return [(question.price, question.right) for question in theme.questions.all()]


def test_new_pack_has_a_theme_ready_to_type_into(admin_client):
    page = admin_client.post("/editor/new", follow=True)

    [[theme]] = [pack_round.themes for pack_round in to_draft(Pack.objects.get()).rounds]
    assert [question.price for question in theme.questions] == [100, 200, 300, 400, 500]
    assert "Write the first question" in page.text


def test_new_round_goes_before_the_final_with_doubled_prices(admin_client, zoo):
    admin_client.post(f"/editor/packs/{zoo.pk}/add")

    rounds = to_draft(zoo).rounds
    assert [pack_round.name for pack_round in rounds] == ["One", "Round 2", "End"]
    assert [q.price for q in rounds[1].themes[0].questions] == [200, 400, 600, 800, 1000]


def test_new_question_continues_the_prices(admin_client, birds):
    reply = admin_client.post(f"/editor/themes/{birds.pk}/add").json()

    added = birds.questions.last()
    assert (added.price, reply["page"]) == (400, f"/editor/questions/{added.pk}")


def test_question_moved_in_its_theme_takes_the_price_of_its_new_place(admin_client, birds, owl):
    admin_client.post(f"/editor/questions/{owl.pk}/move", {"index": 2})

    assert cells(birds) == [(100, "Duck"), (200, "Ёж"), (300, "Owl")]


def test_question_moved_to_another_theme_keeps_its_price(admin_client, birds, owl):
    fish = birds.round.themes.last()

    admin_client.post(f"/editor/questions/{owl.pk}/move", {"parent": fish.pk, "index": 0})

    assert cells(fish) == [(100, "Owl"), (150, "Pike")]
    assert cells(birds) == [(200, "Duck"), (300, "Ёж")]


def test_nothing_moves_into_another_pack(admin_client, birds):
    elsewhere = store(ZOO).rounds.first()

    reply = admin_client.post(
        f"/editor/themes/{birds.pk}/move", {"parent": elsewhere.pk, "index": 0}
    )

    assert (reply.status_code, elsewhere.themes.count()) == (400, 2)


def test_rounds_change_places(admin_client, zoo):
    admin_client.post(f"/editor/rounds/{zoo.rounds.last().pk}/move", {"index": 0})

    assert [pack_round.name for pack_round in zoo.rounds.all()] == ["End", "One"]


def test_removing_a_theme_leads_to_its_round(admin_client, birds):
    reply = admin_client.post(f"/editor/themes/{birds.pk}/remove").json()

    assert reply["page"] == f"/editor/rounds/{birds.round_id}"
    assert [theme.name for theme in birds.round.themes.all()] == ["Fish"]


def test_fragments_move_within_their_part(admin_client, zoo, owl):
    for part in ("answer", "question"):
        admin_client.post(f"/editor/questions/{owl.pk}/fragments", {"part": part, "kind": "say"})
    owl.items.filter(text="").update(text="Said")

    admin_client.post(f"/editor/items/{owl.items.last().pk}/move", {"index": 0})

    question = to_draft(zoo).rounds[0].themes[0].questions[0]
    assert [item.text for item in question.content] == ["Said", "Who hoots?"]
    assert question.answer_content == (draft.Item(kind="say", text="Said"),)


@pytest.mark.parametrize(("removed", "right"), [("A", "A"), ("B", ""), ("C", "B")])
def test_right_answer_follows_its_option(admin_client, owl, removed, right):
    for _ in "ABC":
        admin_client.post(f"/editor/questions/{owl.pk}/fragments", {"part": "option"})
    Question.objects.filter(pk=owl.pk).update(right="B")

    item = owl.items.get(label=removed).pk
    admin_client.post(f"/editor/questions/{owl.pk}/remove-option", {"item": item})

    owl.refresh_from_db()
    assert [item.label for item in owl.items.filter(part="option")] == ["A", "B"]
    assert owl.right == right


def test_pasted_theme_replaces_only_untouched_themes(admin_client, birds):
    pack_round = birds.round
    for _ in range(2):
        admin_client.post(f"/editor/rounds/{pack_round.pk}/add")
    pack_round.themes.last().questions.get().items.update(text="Begun")

    text = "Theme: Trees\n100 | White bark? | Birch | Betula"
    admin_client.post(f"/editor/rounds/{pack_round.pk}/paste", {"text": text})

    assert [theme.name for theme in pack_round.themes.all()] == ["Birds", "Fish", "", "Trees"]
    assert cells(pack_round.themes.last()) == [(100, "Birch\nBetula")]


def test_pasted_rounds_go_to_the_packs_own_or_to_new_ones(admin_client, birds):
    pack = birds.round.pack
    pack.rounds.filter(final=True).delete()
    text = "Theme: A\nWho? | Me\nRound 2\nTheme: B\nWho? | Me\nFinal\nTheme: C\nWho? | Me"

    admin_client.post(f"/editor/rounds/{birds.round_id}/paste", {"text": text})
    admin_client.post(f"/editor/rounds/{birds.round_id}/paste", {"text": "Финал\nD\nWho? | Me"})

    themes = [[theme.name for theme in each.themes.all()] for each in pack.rounds.all()]
    assert (themes[0][-1], themes[1:]) == ("A", [["B"], ["C", "D"]])
    assert [(each.name, each.final) for each in pack.rounds.all()][1:] == [
        ("Round 2", False),
        ("Final", True),
    ]


def test_a_pasted_round_does_not_take_the_place_of_one_with_another_number(admin_client, birds):
    pack = birds.round.pack
    pack.rounds.exclude(pk=birds.round_id).delete()
    text = "Round 5\nTheme: E\nWho? | Me\nRound 2\nTheme: B\nWho? | Me"

    admin_client.post(f"/editor/rounds/{birds.round_id}/paste", {"text": text})

    added = [(each.name, each.themes.get().name) for each in pack.rounds.all()[1:]]
    assert added == [("Round 5", "E"), ("Round 2", "B")]


def test_faulty_paste_keeps_the_text_and_adds_nothing_until_asked(admin_client, birds):
    url, text = f"/editor/rounds/{birds.round_id}/paste", "100 | Tall? | Pine\n200 | No answer"

    page = admin_client.post(url, {"text": text}).text

    assert text in page
    assert 'name="anyway"' in page
    assert birds.round.themes.count() == 2
    admin_client.post(url, {"text": text, "anyway": ""})
    assert birds.round.themes.count() == 3
