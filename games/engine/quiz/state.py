from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Cue, Seat, Step
from games.engine.quiz import recasting
from games.engine.quiz.phases import Cell, InPlay, Lobby, Phase, Reaction, Results
from games.engine.quiz.script import Modifier, Place, Question, Round, Script
from games.engine.quiz.settings import Settings

FEW = 8
"""More players than this are a crowd, which is judged and shown in groups."""


class Options(Struct, frozen=True):
    script: Script
    settings: Settings = Settings()
    hosted: bool = True


class Player(Struct, frozen=True, array_like=True, cache_hash=True):
    seat: Seat
    score: int = 0
    hints: int = 0


class Reel(Struct, frozen=True, omit_defaults=True):
    """The slide on the stage had run `played_ms` at the moment `since`; None means it stands.

    `take` counts the replays, and `by_press` says that a miss will let it run on.
    `heard_ms` is where the clip that plays on had got to when it left the stage.
    With no host, a hidden question has been read up to this `phrase` of the slide.
    """

    slide: int = 0
    take: int = 0
    played_ms: int = 0
    since: int | None = None
    by_press: bool = False
    heard_ms: int = 0
    phrase: int = 0


class Veil(Struct, frozen=True, omit_defaults=True):
    """So many thousandths of a `picture` are `shown`. The rest come between the two moments."""

    picture: str
    shown: int = 0
    since: int | None = None
    until: int | None = None


class Ballot(Struct, frozen=True):
    """A reply that the other seats are voting on. A vote of None abstains.

    Those with an `equal` reply share its fate. They and the `absent` have no vote.
    With nobody else to vote, the player rules `alone`.
    """

    seat: Seat
    reply: str
    votes: tuple[tuple[Seat, bool | None], ...] = ()
    equal: tuple[Seat, ...] = ()
    absent: tuple[Seat, ...] = ()
    alone: bool = False


class Clock(Struct, frozen=True):
    """The time to answer or to bet in a hosted game. One that is only a signal has `rung`."""

    since: int
    until: int
    added_ms: int = 0
    rung: bool = False


class Tiebreak(Struct, frozen=True):
    """The `seats` in a sudden death, all who `played` the game, and the questions left over."""

    seats: tuple[Seat, ...]
    played: tuple[Seat, ...]
    spare: tuple[Place, ...]


class Notice(Struct, frozen=True):
    """A correction by the opener, which everyone is shown. An edit of a score has both `scores`."""

    cue: Cue
    until: int
    scores: tuple[int, ...] = ()


class Beat(Struct, frozen=True, omit_defaults=True):
    """A wait that was guessed to be `due` at one moment, and by the screens lasts `until` another.

    They were last `loading` at `loaded_at`, and `playing` at `played_at`.
    """

    number: int
    since: int
    due: int
    until: int
    loading: bool = False
    playing: bool = False
    loaded_at: int = 0
    played_at: int = 0


class Pilot(Struct, frozen=True, omit_defaults=True):
    """What a host would keep in mind: the current wait, and the rest for one question.

    `draft` and `hinted` belong to the player who is to move. `guesses` say whether each bot knew.
    The last of those `voted_on` had the latest vote.
    `newcomers` have joined during this question, and have no vote on it.
    `bets` are what each written reply would gain if it were right, where that is not the price.
    """

    since: int = 0
    until: int | None = None
    draft: str = ""
    hinted: bool = False
    ballot: Ballot | None = None
    voted_on: tuple[Seat, ...] = ()
    bets: tuple[tuple[Seat, int | None], ...] = ()
    guesses: tuple[tuple[Seat, bool], ...] = ()
    newcomers: tuple[Seat, ...] = ()
    notices: tuple[Notice, ...] = ()
    ballots: int = 0
    beat: Beat | None = None


class Line(Struct, frozen=True, array_like=True, cache_hash=True):
    """A played question, a modifier or a score edit. Every save holds all, so it is kept short."""

    kind: str
    round: int
    points: tuple[tuple[Seat, int], ...]
    cell: Cell | None = None
    price: int = 0
    verdicts: tuple[tuple[Seat, bool], ...] = ()
    reactions: tuple[Reaction, ...] = ()
    knew: tuple[Seat, ...] = ()


class State(Struct, frozen=True):
    """Players stand in the order of their seats. `played` holds cells of the current round.

    `withdrawn` holds the questions of the current final that must not come up again.
    Only a game with no host has a `pilot`. With a host, a foregone verdict counts `verdict_at`.
    `doubles` hide the Daily Doubles. The `dropped` questions were seen, but got no line in the log.
    Once the answer is out, those whose quiet `guesses` were right `knew` it.
    """

    script: Script
    settings: Settings
    players: tuple[Player, ...] = ()
    turn: Seat | None = None
    round_index: int = 0
    played: tuple[Cell, ...] = ()
    withdrawn: tuple[Cell, ...] = ()
    spent: tuple[Modifier, ...] = ()
    phase: Phase = Lobby()
    reel: Reel = Reel()
    log: tuple[Line, ...] = ()
    pilot: Pilot | None = None
    veil: Veil | None = None
    verdict_at: int | None = None
    clock: Clock | None = None
    doubles: tuple[Place, ...] = ()
    dropped: tuple[Place, ...] = ()
    tiebreak: Tiebreak | None = None
    standings_shown: bool = False
    guesses: tuple[tuple[Seat, str], ...] = ()
    knew: tuple[Seat, ...] = ()

    @property
    def ballot(self) -> Ballot | None:
        return self.pilot.ballot if self.pilot else None

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players)

    @property
    def contenders(self) -> tuple[Seat, ...]:
        """Whoever joins once the game is over has no place in it."""
        if self.tiebreak:
            return tuple(filter(self.has, self.tiebreak.played))
        return self.phase.seats if isinstance(self.phase, Results) else self.seats

    @property
    def round(self) -> Round:
        """As this way to play has it."""
        if self.tiebreak:
            return recasting.sudden_death_round(self.script, self.tiebreak.spare)
        return recasting.as_played(self.script, self.round_index, self.settings, self.doubles)

    @property
    def asked(self) -> tuple[int, Cell] | None:
        """The round and cell of the question in play."""
        return (self.round_index, self.phase.play.cell) if isinstance(self.phase, InPlay) else None

    @property
    def rounds_to_play(self) -> Sequence[int]:
        """A game with no final leaves the pack's out, unless the pack has nothing else."""
        skips_finals = self.settings.final == "none" and self.script.boards
        return self.script.boards if skips_finals else range(len(self.script.rounds))

    @property
    def rounds_ahead(self) -> Sequence[int]:
        rounds = self.rounds_to_play
        return () if self.tiebreak else rounds[bisect_right(rounds, self.round_index) :]

    @property
    def unplayed(self) -> list[Cell]:
        cells = (
            Cell(row, column)
            for row, theme in enumerate(self.round.themes)
            for column, question in enumerate(theme.questions)
            if question
        )
        played = set(self.played)
        return [cell for cell in cells if cell not in played]

    def question(self, cell: Cell) -> Question:
        question = self.round.themes[cell.theme].questions[cell.index]
        assert question, "a gap is never opened"
        return question

    def buzz_open_ms(self, cell: Cell) -> int:
        return max(self.settings.buzz_open_ms, self.question(cell).think_ms)

    def is_for_bets(self, cell: Cell) -> bool:
        question = self.question(cell)
        return question.kind == "stake_all" or (self.round.final and not question.keeps_kind)

    def has(self, seat: Seat) -> bool:
        index = self._index(seat)
        return index < len(self.players) and self.players[index].seat == seat

    def player(self, seat: Seat) -> Player:
        player = self.players[self._index(seat)]
        assert player.seat == seat
        return player

    def score(self, seat: Seat) -> int:
        return self.player(seat).score

    def lowest_first(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """On equal scores, the earlier to join comes first."""
        wanted = set(seats)
        return tuple(sorted((seat for seat in self.seats if seat in wanted), key=self.score))

    def with_score(self, seat: Seat, score: int) -> "State":
        players = list(self.players)
        players[self._index(seat)] = replace(self.player(seat), score=score)
        return replace(self, players=tuple(players))

    def with_pilot(self, **changes: Any) -> "State":
        assert self.pilot
        return replace(self, pilot=replace(self.pilot, **changes))

    def _index(self, seat: Seat) -> int:
        return bisect_left(self.players, seat, key=attrgetter("seat"))


def undoable(state: State, name: str, seat: Seat | None = None) -> Step[State]:
    return Step(state, cues=(Cue(name, seat),), undo_point=True)
