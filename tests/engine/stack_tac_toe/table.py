"""A game to play moves in. "L B2" puts a large piece in the centre."""

from random import Random

from msgspec.structs import replace

from games.engine.core import WHOLE_SEAT, Context
from games.engine.stack_tac_toe.board import CELLS, SIZES
from games.engine.stack_tac_toe.game import GAME
from games.engine.stack_tac_toe.rules import cell_name
from games.engine.stack_tac_toe.state import Options, Place, Select

RED, BLUE = 7, 4
SIZE = dict(zip("SML", SIZES, strict=True))
CELL = {cell_name(cell): cell for cell in CELLS}


class Table:
    """Red starts."""

    def __init__(self, moves=""):
        self.state = replace(GAME.start(Options(), (RED, BLUE), Random(0)), turn=RED)
        self.play(moves)

    def send(self, by, action):
        step = GAME.reduce(self.state, action, Context(by, 0, Random(0)))
        self.state, self.cues = step.state, step.cues

    def play(self, moves):
        for move in filter(None, moves.split(",")):
            size, cell = move.split()
            self.send(self.state.turn, Select(SIZE[size]))
            self.send(self.state.turn, Place(CELL[cell]))

    def let(self, level, seed=0):
        """The bot makes the whole move of whoever's turn it is."""
        seat = self.state.turn
        while intent := GAME.bots[level](self.view(seat), Random(seed)):
            self.send(seat, intent.action)

    def view(self, role):
        return GAME.view(self.state, role, WHOLE_SEAT)

    def piece(self, name):
        piece = self.view("tv")["stage"].cells[CELL[name]].piece
        return piece and (piece.side, "SML"[piece.size - 1])

    @property
    def result(self):
        return GAME.result(self.state)
