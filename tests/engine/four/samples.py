"""Seeded games for the solver's tests and benchmark."""

from random import Random

from games.engine.four.position import Position
from tests.shared import shared_file

SETS = ("L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3")
DRAWN = "635555474353342345744732166227211127766611"


def solved_lines(name):
    """`moves score` lines, solved by Pascal Pons."""
    return shared_file(f"four/Test_{name}").read_text().splitlines()


def random_game(seed, care=0.9, weights=(1, 2, 3, 4, 3, 2, 1)):
    """A finished game. `care` is how often a player looks one move ahead."""
    rng, position = Random(seed), Position()
    while not position.over:
        columns = position.open_columns
        if rng.random() < care:
            safe = [column for column in columns if not position.after(column).wins]
            columns = position.wins or safe or columns
        [column] = rng.choices(columns, [weights[column - 1] for column in columns])
        position = position.after(column)
    return position.moves
