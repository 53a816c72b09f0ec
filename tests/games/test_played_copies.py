"""A played question is known in its copies, however they are made, until it is rewritten."""

import pytest

from games.builder import quick_game
from packs import draft, importing, played
from packs.editing import adding
from packs.models import Question
from packs.question_keys import key_of
from packs.rows_to_draft import to_draft
from tests.packs.playing import mark_played, save
from tests.packs.sample_packs import question, words

pytestmark = pytest.mark.usefixtures("host")


def stored(*cells):
    theme = draft.Theme(name="Owls", questions=cells)
    return importing.store(draft.Pack(rounds=(draft.Round(themes=(theme,)),)))


def copy_of(pack):
    return importing.store(to_draft(pack))


def first(pack):
    return Question.objects.filter(theme__round__pack=pack).first()


def write(host, pack, text=None, answer=None):
    if text:
        host.get(f"/editor/questions/{first(pack).pk}")
        save(host, first(pack).items.first(), "text", text)
    if answer:
        save(host, first(pack), "right", answer)


@pytest.fixture
def seen(host):
    pack = stored(question(content=words("Who hoots?"), right=("Owl",)))
    mark_played([first(pack)])
    return pack


@pytest.mark.parametrize(
    ("text", "answer", "stays_played"),
    [("Who hoots at night?", None, True), (None, "An owl", True), ("Who barks?", "Dog", False)],
)
def test_a_mended_question_is_played_and_a_rewritten_one_is_new(
    host, seen, text, answer, stays_played
):
    write(host, seen, text, answer)

    assert first(seen).played == stays_played


def test_a_mended_question_that_is_marked_unplayed_is_known_by_its_new_words(host, seen):
    write(host, seen, "Who hoots at night?")
    host.post(f"/editor/packs/{seen.pk}/unplayed")
    assert not first(seen).played

    mark_played([first(copy_of(seen))])

    assert first(seen).played


def test_a_cat_with_no_question_is_no_copy_of_an_empty_cell(host):
    before = stored(draft.Question())
    gift = stored(draft.Question(kind="cat", cat=draft.Cat(told="no_question")))

    mark_played([first(gift)])

    after = stored(draft.Question())
    assert [first(pack).played for pack in (gift, before, after)] == [True, False, False]


def test_a_rewritten_copy_has_nothing_to_do_with_its_original(host, seen):
    copy = copy_of(seen)
    assert first(copy).played

    write(host, copy, "Who barks?", "Dog")
    mark_played([first(copy)])
    host.post(f"/editor/packs/{copy.pk}/unplayed")

    assert (first(seen).played, first(copy).played) == (True, False)


def test_a_typed_question_is_known_in_its_copy(host):
    typed = adding.new_pack()
    write(host, typed, "Who barks?", "Dog")

    mark_played([first(copy_of(typed))])

    assert first(typed).played


def test_a_pasted_copy_is_played(host, seen):
    pack = adding.new_pack()

    text = "Theme: Owls\n100 | Who hoots? | Owl\n200 | Who barks? | Dog"
    host.post(f"/editor/rounds/{pack.rounds.get().pk}/paste", {"text": text})

    pasted = Question.objects.filter(theme__round__pack=pack)
    assert [one.played for one in pasted] == [True, False]


def test_questions_that_are_answered_in_pictures_differ_by_them():
    def answered_by(name):
        picture = draft.Item(kind="image", name=name)
        return key_of(draft.Question(content=words("Who is it?"), answer_content=(picture,)))

    assert answered_by("owl.jpg") != answered_by("bat.jpg")


def test_generated_questions_are_forgotten_for_new_guests_and_no_others(host, seen):
    assert "Generated questions played" not in host.get("/editor").text
    quick_game.deal(20, "family", "en")
    mark_played(Question.objects.exclude(origin=""))
    assert "Generated questions played: 23." in host.get("/editor").text

    host.post("/editor/generated/unplayed")

    assert list(Question.objects.filter(played=True)) == [first(seen)]
    assert played.keys() == {first(seen).key}
