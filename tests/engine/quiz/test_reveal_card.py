import pytest

from games.engine.quiz.views.cards import RevealCard, RevealRow


@pytest.mark.parametrize(
    ("players", "shown", "in_sight"),
    [(3, 3, range(3)), (40, 0, range(6)), (40, 10, range(5, 11)), (40, 40, range(34, 40))],
)
def test_reveal_keeps_the_latest_answer_and_the_next_player_in_sight(players, shown, in_sight):
    rows = (
        RevealRow(seat, "text" if seat < shown else None, None, None) for seat in range(players)
    )

    card = RevealCard("Theme", (), tuple(rows))

    assert [row.seat for row in card.rows_in_sight] == list(in_sight)
