import pytest

from games.engine.quiz import replies
from games.engine.quiz.placing import Plan
from games.engine.quiz.script import Item, Modifier
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from packs import draft
from tests.games.test_to_script import FAULTY, cat, cells, script
from tests.packs.sample_packs import pack_of, question, words

PICTURE = (draft.Item(kind="image", file="map.png"),)


def options(**texts):
    return tuple(draft.Option(label=label, content=words(text)) for label, text in texts.items())


@pytest.mark.parametrize("final", [False, True])
@pytest.mark.parametrize(
    ("fields", "played"),
    [
        ({"right": ("40",)}, ("words", "", 0, "40")),
        (
            {"answer_kind": "select", "right": ("B",), "options": options(A="Jay", B="Owl")},
            ("option", "B", 0, "B: Owl"),
        ),
        (
            {"answer_kind": "number", "right": ("-40",), "deviation": 2},
            ("number", "-40", 2, "-40 ± 2"),
        ),
        (
            {
                "answer_kind": "point",
                "right": ("0.46,0.7,1.5",),
                "deviation": 0.1,
                "content": PICTURE,
            },
            ("point", "0.46,0.7,1.5", 0.1, ""),
        ),
        ({"answer_kind": "client", "right": ()}, ("words", "", 0, "")),
    ],
)
def test_each_answer_form(fields, played, final):
    [cell] = cells(question(**fields), final=final)

    assert (cell.form, cell.target, cell.tolerance, cell.answer) == played


@pytest.mark.parametrize(
    "fields",
    [
        {"answer_kind": "select", "right": ("Z",), "options": options(A="Jay", B="Owl")},
        {"answer_kind": "number", "right": ("forty",)},
        {"answer_kind": "point", "right": ("the left",), "content": PICTURE},
        {"answer_kind": "point", "right": ("0.5,0.5",)},
    ],
)
def test_an_answer_that_does_not_fit_its_form_is_played_as_words(fields):
    [cell] = cells(question(**fields))

    assert (cell.form, cell.answer) == ("words", fields["right"][0])


def test_every_right_label_matches_but_not_a_label_that_the_right_option_spells():
    notes = options(A="C", B="G", C="E")

    [cell] = cells(question(answer_kind="select", right=("A", "B"), options=notes))

    assert [replies.hint(cell, label) for label in "ABC"] == ["right", "right", "wrong"]


@pytest.mark.parametrize("right", [(), ("1 and 6",)])
def test_a_mini_game_keeps_its_kind_and_takes_words_if_the_pack_has_some(right):
    page = (draft.Item(kind="html", file="maze.html"),)

    [cell] = cells(question(kind="for_all", answer_kind="client", content=page, right=right))

    assert (cell.kind, cell.form, cell.takes_words) == ("for_all", "game", bool(right))


def test_the_clip_that_the_answer_goes_on_from_is_marked_and_lengths_are_kept():
    jingle = draft.Item(kind="audio", file="a.mp3", length_ms=2000)
    cut = draft.Item(kind="audio", file="b.mp3", length_ms=15_000, play_on=True)
    rest = draft.Item(kind="audio", file="c.mp3", duration_ms=5000, play_on=True)

    [cell] = cells(question(content=(cut, jingle), answer_content=(rest,)))

    assert cell.content == (
        Item("audio", "b.mp3", length_ms=15_000, plays_on=True),
        Item("audio", "a.mp3", length_ms=2000),
    )
    assert cell.answer_content == (Item("audio", "c.mp3", goes_on=True),)


@pytest.mark.parametrize(("answer_kind", "reveal"), [("text", "zoom"), ("point", "tiles")])
def test_only_the_question_covers_a_picture_and_never_moves_one_to_point_at(answer_kind, reveal):
    picture = (draft.Item(kind="image", file="map.png", reveal="zoom"),)
    fields = {"answer_kind": answer_kind, "right": ("0.5,0.5",)}

    [cell] = cells(question(content=picture, answer_content=picture, **fields))

    assert (cell.content[0].reveal, cell.answer_content[0].reveal) == (reveal, "")


def test_a_sequence_keeps_its_timing_and_a_missing_file_joins_no_slides():
    content = (
        draft.Item(kind="text", text="Listen", with_next=True),
        draft.Item(kind="audio", file="gone.mp3"),
        draft.Item(kind="say", text="Now look", with_next=True),
        draft.Item(kind="image", file="map.png", duration_ms=3000),
    )

    [only_round] = script(pack_of(question(content=content)), {"map.png": "/kept"}.get).rounds

    assert only_round.themes[0].questions[0].content == (
        Item("text", "Listen"),
        Item("say", "Now look", with_next=True),
        Item("image", "/kept", duration_ms=3000),
    )


def test_modifiers_are_placed_on_the_playable_ordinary_cells():
    pack = pack_of(FAULTY, cat(), question())

    lineup = make_lineup(pack, Settings(), str, Plan(5, ("flip",)))

    assert lineup.options.script.modifiers == (Modifier(0, 0, 2, "flip"),)
    assert script(pack).modifiers == ()
