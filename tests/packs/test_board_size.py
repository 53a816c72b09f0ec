"""The largest board, and splitting a round that is larger."""

import pytest
from msgspec.structs import replace

from games.builder import saved_games
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import Options
from games.quiz_setup.to_script import make_lineup
from jeopardy.rehearsal.findings import rehearse
from packs import boards, draft
from packs.importing import store
from packs.rows_to_draft import to_draft
from packs.validation import check
from rooms.models import Room
from rooms.quiz.opening import open_room
from tests.packs.reading import import_file
from tests.packs.sample_packs import pack_of, question, words
from tests.rooms.markup import parse
from tests.rooms.remote import filled_in


@pytest.fixture
def host(admin_client):
    admin_client.defaults["HTTP_HOST"] = "localhost"
    return admin_client


def board(themes, questions, final=False):
    def theme(row):
        cells = (
            question(price=100 * n, content=words(f"{row}/{n}")) for n in range(1, questions + 1)
        )
        return draft.Theme(name=f"T{row}", questions=tuple(cells))

    return draft.Round(name="Big", final=final, themes=tuple(map(theme, range(themes))))


def stored(*rounds):
    return store(draft.Pack(title="Zoo", rounds=rounds))


def split(host, pack):
    assert host.post(f"/editor/packs/{pack.pk}/split").url == f"/editor/packs/{pack.pk}"
    return to_draft(pack)


def texts(pack):
    return sorted(cell.content[0].text for _place, cell in draft.places(pack))


def prices(pack):
    return {tuple(q.price for q in theme.questions) for one in pack.rounds for theme in one.themes}


def play(host, url="/host", **changes):
    return host.post(url, filled_in(parse(host.get(url).text)) | changes)


def split_button(response):
    [button] = [b for b in parse(response.text).having("formaction") if "/split" in b["formaction"]]
    return button["formaction"]


def test_the_largest_board_plays_and_is_left_whole(host):
    pack = stored(board(15, 15), board(15, 1, final=True))
    before = to_draft(pack)

    assert check(before) == []
    assert split(host, pack) == before
    assert play(host, pack=pack.pk).status_code == 302


@pytest.mark.parametrize("large", [board(16, 1), board(1, 16), board(16, 1, final=True)])
def test_nothing_opens_on_a_larger_one_until_it_is_split(host, large):
    pack = stored(large)

    refusal = play(host, pack=pack.pk, skip_faulty="on")

    assert "holds up to 15" in refusal.text
    assert not Room.objects.exists()
    assert rehearse(str(pack.pk)).questions_played == 0
    with pytest.raises(draft.Refused):
        make_lineup(to_draft(pack), Settings(), str)
    assert play(host, host.post(split_button(refusal)).url).status_code == 302
    assert rehearse(str(pack.pk)).questions_played == 16


def test_an_oversized_room_of_an_earlier_release_is_not_played_again(host):
    lineup = make_lineup(pack_of(question()), Settings(), str)
    script = lineup.options.script
    large = replace(script.rounds[0], themes=script.rounds[0].themes * 16)
    options = Options(replace(script, rounds=(large,)), Settings())
    code = open_room(lambda keep_media: replace(lineup, options=options))

    assert "holds up to 15 themes" in play(host, f"/host?again={code}", pack="same").text


def test_a_long_theme_keeps_a_saved_game_from_starting_until_it_is_split(host):
    pack = stored(board(1, 15))
    game = saved_games.new_game()
    game.slots.get().theme.questions.create(price=1600, right="Owl")

    assert "cannot start" in play(host, pack=f"game-{game.pk}").text
    page = host.get(game.get_absolute_url())
    assert "too long for a board" in page.text
    assert host.post(split_button(page)).url == game.get_absolute_url()
    assert play(host, pack=f"game-{game.pk}").status_code == 302
    assert len(to_draft(pack).rounds[0].themes) == 4


def test_the_report_and_the_editor_offer_the_split_and_the_editor_stays_small(host):
    pack = stored(board(1, 100))

    editor, report = (host.get(f"/editor/packs/{pack.pk}{page}") for page in ("", "/report"))

    assert "80 more questions do not fit here." in editor.text
    for page in (editor, report):
        assert "ready to play" not in page.text
        assert split_button(page).startswith(f"/editor/packs/{pack.pk}/split")


@pytest.mark.parametrize(
    ("header", "row", "rounds"),
    [
        ("Question,Answer", "Q{n},A{n}", 4),
        ("Theme,Question,Answer", "Birds,Q{n},A{n}", 4),
        ("Theme,Question,Answer", "T{few},Q{n},A{n}", 4),
        ("Theme,Question,Answer", "T{many},Q{n},A{n}", 4),
        ("Theme,Price,Question,Answer", "Birds,{price},Q{n},A{n}", 4),
    ],
)
def test_a_long_sheet_becomes_usual_boards(host, tmp_path, header, row, rounds):
    rows = (row.format(n=n, few=n % 6, many=n // 5, price=100 + n // 24 * 100) for n in range(120))
    (tmp_path / "long.csv").write_text("\n".join([header, *rows]))
    pack = import_file(tmp_path / "long.csv")
    before = to_draft(pack)

    after = split(host, pack)

    assert check(after) == []
    assert texts(after) == texts(before)
    assert [len(one.themes) for one in after.rounds] == [6] * rounds
    assert prices(after) == {(100, 200, 300, 400, 500)}


def test_parts_of_a_theme_go_to_different_boards_and_other_rounds_keep_their_place(host):
    small, final = replace(board(1, 2), name="Small"), replace(board(2, 1, True), name="End")
    pack = stored(board(6, 20), small, board(1, 16), final)

    after = split(host, pack)

    names = ["Big", "Big (2)", "Big (3)", "Big (4)", "Small", "Big", "End"]
    assert [one.name for one in after.rounds] == names
    assert [theme.name for theme in after.rounds[1].themes] == [f"T{n} (2)" for n in range(6)]
    assert (after.rounds[4], after.rounds[6]) == (small, final)


def test_every_question_of_a_split_final_can_be_played(host):
    pack = stored(board(2, 20, final=True))
    before = to_draft(pack)

    after = split(host, pack)

    assert (check(after), texts(after)) == ([], texts(before))
    assert [(one.final, len(one.themes)) for one in after.rounds[:2]] == [(True, 7)] * 2


def test_a_cat_follows_its_cells_new_price_unless_it_had_its_own(host):
    cells = list(board(1, 20).themes[0].questions)
    cells[18] = replace(cells[18], kind="cat", cat=draft.Cat(minimum=1900, maximum=1900))
    cells[19] = replace(cells[19], kind="cat", cat=draft.Cat(minimum=50, maximum=70))

    after = split(host, store(pack_of(*cells)))

    cats = [(q.price, q.cat.minimum, q.cat.maximum) for _, q in draft.places(after) if q.cat]
    assert cats == [(400, 400, 400), (500, 50, 70)]


@pytest.mark.parametrize("lengths", [[20_000], [1] * 3000, [16, 0, 15, 3], [300] * 10])
def test_a_layout_holds_each_cell_once_on_boards_that_fit(lengths):
    layout = boards.lay_out([[0] * length for length in lengths], final=False)

    placed = [(piece.theme, cell) for pieces in layout for piece in pieces for cell in piece.prices]
    assert sorted(placed) == [(row, n) for row, size in enumerate(lengths) for n in range(size)]
    assert not any(boards.excess([len(piece.prices) for piece in pieces]) for pieces in layout)
