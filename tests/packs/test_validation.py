import pytest
from django.urls import reverse

from packs import draft, models
from packs.importing import store
from packs.validation import Problem, check, problem_links
from tests.packs.sample_packs import pack_of, question, words

PICTURE = draft.Item(kind="image", file="packs/a.png", name="owl.png")
LOST = draft.Item(kind="image", name="owl.png")
POINTS_ONLY = draft.Question(kind="cat", cat=draft.Cat(told="no_question"))
OPTIONS = tuple(draft.Option(label=label, content=words(label)) for label in "AB")


def found(*questions, final=False):
    return [(problem.error, problem.message) for problem in check(pack_of(*questions, final=final))]


@pytest.mark.parametrize(
    "playable",
    [
        question(),
        question(content=(PICTURE,)),
        question(content=(draft.Item(kind="say", text="Who?"),)),
        question(right=(), answer_content=(PICTURE,)),
        question(right=(), answer_kind="client"),
        question(answer_kind="select", options=OPTIONS, right=("B",)),
        question(answer_kind="number", right=("-5",)),
        question(answer_kind="point", content=(PICTURE,), right=("0.46,0.7",)),
        POINTS_ONLY,
    ],
)
def test_a_finished_question_has_no_problems(playable):
    assert found(playable, draft.Question(gap=True)) == []


def test_a_problem_says_where_it_is():
    pack = pack_of(draft.Question(gap=True), question(price=200, right=(" ",)))

    assert check(pack) == [
        Problem(
            error=True, place=(0, 0, 1), where="One · Birds · 200", message="The answer is empty."
        )
    ]


def test_missing_media_is_a_warning_unless_it_was_the_whole_question():
    missing = (False, "The file “owl.png” is missing.")

    assert found(question(content=(*words("Who?"), LOST))) == [missing]
    assert found(question(content=(LOST,))) == [
        (True, "The question is only media, and that is missing."),
        missing,
    ]


def test_a_pack_with_no_questions_is_an_error_of_the_whole():
    assert check(pack_of(draft.Question(gap=True))) == [
        Problem(error=True, place=None, where="Zoo", message="The pack has no questions.")
    ]


def test_only_a_final_themes_first_question_must_be_finished():
    assert found(question(price=0), draft.Question(), final=True) == [
        (False, "Only the first question of a final theme is played.")
    ]


def test_a_cat_of_points_needs_no_question_in_a_final_either():
    assert found(POINTS_ONLY, final=True) == []


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"price": 0}, "not above zero"),
        ({"kind": "other", "other_kind": "duel"}, "“duel” is unknown"),
        ({"content": (draft.Item(kind="video", url="https://example.org"),)}, "the internet"),
        ({"answer_kind": "select"}, "fewer than two options"),
        ({"answer_kind": "select", "options": OPTIONS}, "not the label"),
        ({"options": OPTIONS}, "not set to be one of them"),
        ({"answer_kind": "number"}, "not a number"),
        ({"answer_kind": "point", "right": ("0.5,0.5",)}, "no picture"),
        ({"answer_kind": "point", "content": (PICTURE,)}, "not a point"),
    ],
)
def test_warnings(fields, warning):
    [(error, message)] = found(question(**fields))

    assert not error
    assert warning in message


@pytest.mark.django_db
def test_each_problem_links_to_its_page():
    theme = draft.Theme(questions=(draft.Question(gap=True), question(price=200, content=())))
    pack = draft.Pack(rounds=(draft.Round(), draft.Round(themes=(draft.Theme(), theme))))
    row = store(pack)

    links = problem_links(row, check(pack))

    unfinished = models.Question.objects.get(price=200)
    assert [(problem.where, url) for problem, url in links] == [
        ("Round 1", reverse("editor_pack", args=[row.pk])),
        ("Round 2 · Theme 1", reverse("editor_pack", args=[row.pk])),
        ("Round 2 · Theme 2 · 200", reverse("editor_question", args=[unfinished.pk])),
    ]


def test_a_final_question_with_a_type_of_its_own_needs_a_price():
    for_bets, auction = (question(price=0, kind=kind) for kind in ("simple", "auction"))

    assert check(pack_of(for_bets, final=True)) == []
    assert [one.message for one in check(pack_of(auction, final=True))] == [
        "The price is not above zero."
    ]
