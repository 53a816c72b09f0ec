import pytest

from games.engine.quiz.script import Item
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from packs import draft
from tests.packs.sample_packs import pack_of, question, words

GAP = draft.Question(gap=True)
FAULTY = question(right=())


def script(pack, keep_media=str):
    return make_lineup(pack, Settings(), keep_media).options.script


def cells(*questions, final=False):
    [only_round] = script(pack_of(*questions, final=final)).rounds
    return only_round.themes[0].questions


def cat(price=100, **fields):
    return question(price=price, kind="cat", cat=draft.Cat(**fields))


def test_gaps_and_faulty_questions_keep_their_places_on_the_board():
    row = cells(GAP, question(price=200), FAULTY, question(price=400))

    assert [cell and cell.price for cell in row] == [None, 200, None, 400]


def test_themes_and_rounds_with_nothing_to_play_are_dropped():
    empty = (draft.Theme(), draft.Theme(questions=(GAP,)), draft.Theme(questions=(FAULTY,)))
    kept = draft.Theme(name="Birds", questions=(question(),))
    rounds = (draft.Round(), draft.Round(themes=empty), draft.Round(themes=(*empty, kept)))

    [only_round] = script(draft.Pack(rounds=rounds)).rounds

    assert [theme.name for theme in only_round.themes] == ["Birds"]


@pytest.mark.parametrize(
    ("fields", "choices"),
    [
        ({"minimum": 300, "maximum": 300}, [300]),
        ({"minimum": 300}, [300]),
        ({"minimum": 100, "maximum": 500}, [100, 500]),
        ({"minimum": 100, "maximum": 500, "step": 200}, [100, 300, 500]),
        ({"minimum": 100, "maximum": 500, "step": 300}, [100, 400]),
        ({"minimum": 100, "maximum": 500, "step": 900}, [100, 500]),
        ({}, [100, 700]),
    ],
)
def test_a_cats_prices(fields, choices):
    prices = cells(cat(**fields), question(price=700))[0].cat.prices

    assert list(prices.choices) == choices
    assert (prices.minimum, prices.maximum) == (choices[0], choices[-1])


@pytest.mark.parametrize("own_price", [0, -1])
def test_a_cat_without_a_price_is_never_played_for_nothing(own_price):
    row = cells(cat(price=own_price), question(price=200), question(price=700), GAP)

    assert list(row[0].cat.prices.choices) == [200, 700]


def test_a_cat_that_says_nothing_of_itself_has_its_cells_theme_and_price():
    [cell] = cells(question(price=300, kind="cat"))

    assert (cell.cat.theme, list(cell.cat.prices.choices)) == ("Birds", [300])


def test_a_cat_keeps_its_variant_and_may_have_no_question():
    bare = draft.Cat(theme="Luck", minimum=50, may_keep=True, told="no_question")

    [cell] = cells(draft.Question(kind="cat", cat=bare))

    assert (cell.cat.theme, cell.cat.may_keep, cell.cat.told) == ("Luck", True, "no_question")


@pytest.mark.parametrize(
    ("fields", "kind", "keeps_kind"),
    [
        ({}, "simple", False),
        ({"kind": "stake_all"}, "simple", False),
        ({"kind": "other", "other_kind": "duel"}, "simple", False),
        ({"other_kind": "simple"}, "simple", True),
        ({"kind": "for_all"}, "for_all", True),
        ({"kind": "cat"}, "cat", True),
    ],
)
def test_a_final_theme_plays_its_first_question_and_keeps_a_stated_type(fields, kind, keeps_kind):
    [cell] = cells(GAP, question(right=("First",), **fields), question(), final=True)

    assert (cell.answer, cell.kind, cell.keeps_kind) == ("First", kind, keeps_kind)


def test_an_unknown_type_plays_as_an_ordinary_question():
    assert cells(question(kind="other", other_kind="duel"))[0].kind == "simple"


@pytest.mark.parametrize(
    ("fields", "shown", "accepted"),
    [
        ({"right": ("Owl", "Barn owl")}, "Owl", ("Owl", "Barn owl")),
        ({"right": (), "answer_content": words("Owl")}, "", ("Owl",)),
        (
            {"right": ("B",), "options": (draft.Option(label="B", content=words("Owl")),)},
            "B: Owl",
            ("B", "Owl"),
        ),
        ({"right": ("40",), "answer_kind": "number", "deviation": 2.0}, "40 ± 2", ("40",)),
        ({"right": ("9",), "answer_kind": "number", "deviation": 1234567}, "9 ± 1234567", ("9",)),
    ],
)
def test_the_answer_to_show_and_the_replies_to_accept(fields, shown, accepted):
    [cell] = cells(question(**fields))

    assert (cell.answer, cell.accepted) == (shown, accepted)


def test_each_file_is_kept_once_and_missing_media_is_left_out():
    asked = []

    def keep_media(file):
        asked.append(file)
        return {"owl.png": "/kept"}.get(file)

    content = (
        draft.Item(kind="image", file="owl.png"),
        draft.Item(kind="audio", file="gone.mp3"),
        draft.Item(kind="video", name="never came.mp4"),
        draft.Item(kind="image", url="https://example.invalid/owl"),
    )
    pack = pack_of(question(content=content), question(content=content))

    first, second = script(pack, keep_media).rounds[0].themes[0].questions

    assert first.content == second.content
    assert first.content == (Item("image", "/kept"), Item("image", "https://example.invalid/owl"))
    assert asked == ["owl.png", "gone.mp3"]
