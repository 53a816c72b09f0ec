"""What a room and a game know of each other."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

Seat = int
Role = Seat | Literal["host", "tv"]

S = TypeVar("S")
Options = TypeVar("Options")


class Refused(Exception):
    """A move that the rules do not allow. The code names the reason; nothing has changed."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


IGNORED = "ignored"
"""The refusal that needs no explanation: a repeated or overtaken move."""


class Tick(Struct, frozen=True):
    """The game's deadline has come."""


class Joined(Struct, frozen=True):
    seat: Seat


class Left(Struct, frozen=True):
    seat: Seat


class Resumed(Struct, frozen=True):
    """Play goes on after a pause or an undo, which the screens lived through in real time."""


Event = Tick | Joined | Left | Resumed

Loop = Literal["lobby", "thinking", "final", "podium"]
"""A piece of a quiz's music."""

Sound = Literal["playing", "lagging", "ended", "silent"]


class Heard(Struct, frozen=True):
    """What the screens say of a quiz's `beat`. With `lagging`, only a few guests' still play."""

    beat: int
    loading: bool = False
    sound: Sound = "silent"


class Dealt(Struct, frozen=True):
    """A table game has just been started, and may announce it."""


class CallOff(Struct, frozen=True):
    """The administrator ends a table game, with no winner and no record."""


TableEvent = Tick | Left | Resumed | Dealt | CallOff
"""Nobody joins a table game once it is dealt."""


class EndedEarly(Struct, frozen=True):
    """The last person at a game with stand-ins ends it, with the scores as they stand."""


class Expired(Struct, frozen=True):
    """Nobody has moved for the game's `expires_after_ms`. Its result is `void`."""


class Member(Struct, frozen=True):
    """One of several people at a seat, or with no `number` the seat as a whole.

    The member who `leads` makes the seat's decisions. A player with a stand-in does not.
    One that `waits` to be admitted sees none of the seat's secrets. One that `took_over` the seat
    in mid-question may move, but is not shown what the seat has bet or typed.
    """

    number: int | None = None
    leads: bool = True
    waits: bool = False
    took_over: bool = False


WHOLE_SEAT = Member()


class Context(Struct, frozen=True):
    """All that a step may know of the world. `by` is None when the room itself acts."""

    by: Role | None
    now: int
    rng: Random
    revision: int = 0
    round_trip_ms: int = 0
    round_trips: Mapping[Seat, int] = {}
    member: Member = WHOLE_SEAT


class Cue(Struct, frozen=True, omit_defaults=True):
    """A sound, animation or log line. Everyone gets it, unless `to` names its audience.

    One with a `tone` stays in a table's log, where it may name an `other` seat and `details`.
    """

    name: str
    seat: Seat | None = None
    to: tuple[Role, ...] | None = None
    tone: Literal["", "move", "note", "relief", "blow"] = ""
    other: Seat | None = None
    details: tuple[str, ...] = ()


class Step(Struct, Generic[S], frozen=True):
    """The outcome of a move. An undo point is named after its first cue.

    A `fleeting` step holds nothing that a player would miss, so it is shown before it is saved.
    A step that names whom it `concerns` changes no other role's view, and keeps the scene.
    """

    state: S
    cues: tuple[Cue, ...] = ()
    undo_point: bool = False
    fleeting: bool = False
    concerns: tuple[Role, ...] | None = None


class Moment(Struct, frozen=True, kw_only=True):
    """A line of a game's log. The `points` of all lines add up to the final scores."""

    kind: str
    round: str = ""
    theme: str = ""
    price: int = 0
    question: str = ""
    answer: str = ""
    points: Mapping[Seat, int] = {}
    verdicts: Mapping[Seat, bool] = {}
    reactions_ms: Mapping[Seat, int] = {}
    lost_by_a_hair: tuple[Seat, ...] = ()
    knew: tuple[Seat, ...] = ()


class Result(Struct, frozen=True):
    """With no `winners` it is a draw. With no `scores` either, the history leaves it out.

    `transcript` is the game in its own notation, if it has one. Its first mover is first in
    `scores`. `values` are the exact scores, where more counts than who won. A `void` game is left
    out of the history too, though its own statistics hear of it. `places` count from 1, and are
    given where the rules can part equal scores.
    """

    scores: Mapping[Seat, int]
    winners: tuple[Seat, ...]
    log: tuple[Moment, ...] = ()
    transcript: str = ""
    values: Mapping[Seat, float] = {}
    void: bool = False
    places: Mapping[Seat, int] = {}

    @property
    def is_recorded(self) -> bool:
        return bool(self.scores) and not self.void


class Part(Struct, frozen=True, cache_hash=True):
    """A piece of a view with a template of its own. Equal parts are rendered once."""


View = Mapping[str, Part | None]
"""What one role may see: a part for each place on its screen."""


class Intent(Struct, frozen=True):
    """A bot's next move. It is dropped if the bot's view changes within `after_ms`."""

    action: Any
    after_ms: int


Bot = Callable[[View, Random], Intent | None]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Options, S]):
    """What every game has, as a record of pure functions."""

    options_type: type[Options]
    state_type: type[S]
    action_type: Any
    start: Callable[[Options, tuple[Seat, ...], Random], S]
    reduce: Callable[[S, Any, Context], Step[S]]
    view: Callable[[S, Role, Member], View]
    result: Callable[[S], Result | None]
    deadline: Callable[[S], int | None] = lambda state: None

    bots: Mapping[str, Bot]
    """By level, the weakest first. They sit only in games without a host."""

    underway: Callable[[S], bool]
    """Whether there is play to pause."""

    scene: Callable[[S], Hashable]
    """Changes when a command aimed at the earlier state would now mean something else."""

    outlives_scene: Callable[[Any], bool] = lambda action: False
    """Whether the rules check this action's freshness themselves."""

    opened: Callable[[S, S], Collection[tuple[int, str]]] = lambda before, after: ()
    """The library's number and key of each question that was opened between two states."""

    thin: Callable[[S], S] = lambda state: state
    """The state without what the options already hold, to be saved after each step."""

    fill: Callable[[S, Options], S] = lambda state, options: state
    """The reverse of `thin`."""


@dataclass(frozen=True, kw_only=True)
class TableGame(Game[Options, S]):
    """Its room holds a ready check, and only then calls `start`."""

    players: range
    chat_length: int = 300
    chat_kept: int = 100

    missing_extra: Callable[[str], str] = lambda level: ""
    """The optional extra that a bot level needs, while it is not installed."""

    quick_start_level: str = ""
    """With one there is no ready check: anyone seated starts, and is offered bots of this level."""

    stand_in_level: str = ""
    """With one the game never hears `Left`, since such a bot plays for whoever is away."""

    expires_after_ms: int = 24 * 60 * 60 * 1000
    """How long a game with stand-ins waits for a move before it hears `Expired`."""

    continue_move: Any = None
    """A move that bots leave to people, who may make it even while a stand-in plays for them."""


@dataclass(frozen=True, kw_only=True)
class QuizGame(Game[Options, S]):
    """It starts with its room, and hears of people as they come and go."""

    hosted: Callable[[S], bool]
    """Whether a person leads this game. One that runs by itself waits while nobody is there."""

    scores: Callable[[S], Mapping[Seat, int]]
    """As they stand now, for the list of unfinished games."""

    places: Callable[[S], Mapping[Seat, int]]
    """From 1, the best first."""

    currency: Callable[[S], str]
    """The sign that amounts carry, if any."""

    guide: Callable[[S], Part]
    """The steps of the "How to play" screen."""

    key_move: Callable[[S, float], Any]
    """What a player's hotkey does at this moment of the game clock, or None."""

    end_move: Any
    """The host's move that ends play at once, with the scores as they stand."""

    is_draft: Callable[[Any], bool]
    """Whether it only saves what is being typed. A pause allows it, and the latest typed wins."""

    suits_a_pause: Callable[[Any], bool]
    """Whether the host may make it in a pause, since it plays nothing."""

    admits: Callable[[S], bool]
    """Whether someone new to a shared seat may take part now, or has to wait."""

    preload: Callable[[S], tuple[str, ...]]
    """The addresses of media that the host's own TV may fetch before they are shown."""

    beat: Callable[[S], int | None]
    """The number of the wait that screens may report on, if any. The game then gets `Heard`."""

    keep_drafts: Callable[[S, S], S]
    """Takes the state that an undo restores and the one it leaves, and keeps what was typed."""
