from games.engine.core import Member, Part, Role, View
from games.engine.last_pebble.rules import State


class Heap(Part, frozen=True):
    pebbles: int


class YourMove(Part, frozen=True):
    counts: tuple[int, ...]


def view(state: State, role: Role, member: Member) -> View:
    move = YourMove((1, 2)[: state.pebbles]) if role == state.turn else None
    return {"stage": Heap(state.pebbles), "hand": move}
