"""A game's log, round by round, with names and running scores."""

from collections.abc import Iterator, Sequence

import msgspec
from django.utils.translation import gettext_lazy as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Moment, Seat
from games.words.quiz import MODIFIER_NAMES
from history.models import Log, Record, Side

KIND_NAMES = {
    "cat": _("Cat in the bag"),
    "auction": _("Auction"),
    "no_risk": _("No risk"),
    "for_all": _("For everyone"),
    "stake_all": _("For everyone, with a stake"),
    "daily_double": _("Daily Double"),
    "final": _("Final"),
    "sudden_death": _("Sudden death"),
    "correction": _("Score corrected by the host"),
    **MODIFIER_NAMES,
}

# A line that concerns more sides lists them on a page of its own.
MOST_LISTED = 8


class Share(Struct, frozen=True):
    """One player's or team's part in a line. `score` is theirs after it."""

    seat: Seat
    name: str
    team: bool
    bot: bool
    verdict: bool | None
    points: int
    score: int
    reaction_ms: int | None
    by_a_hair: bool


class Line(Struct, frozen=True):
    number: int
    moment: Moment
    shares: list[Share]
    scores: dict[Seat, int]

    @property
    def kind_name(self) -> str:
        """Blank for an ordinary question."""
        return str(KIND_NAMES.get(self.moment.kind, ""))

    @property
    def is_crowded(self) -> bool:
        return len(self.shares) > MOST_LISTED

    @property
    def answers(self) -> int:
        """Where everyone answers, that includes those who gave no reply."""
        return len(self.moment.verdicts)

    @property
    def right(self) -> int:
        return sum(self.moment.verdicts.values())

    @property
    def right_percent(self) -> int | None:
        """Only none is 0 and only all is 100, however many answered."""
        if not self.answers:
            return None
        nearest = round(100 * self.right / self.answers)
        return nearest if self.right in (0, self.answers) else max(1, min(nearest, 99))


class Round(Struct, frozen=True):
    name: str
    lines: list[Line]


def moments_of(record: Record, *, for_host: bool) -> list[Moment]:
    """Packs are played again, so only the host gets the questions and answers."""
    stored = Log.objects.filter(match=record).values_list("moments", flat=True).first()
    moments = msgspec.json.decode(stored or "[]", type=list[Moment])
    return moments if for_host else [replace(one, question="", answer="") for one in moments]


def read(record: Record, *, for_host: bool) -> list[Round]:
    rounds: list[Round] = []
    for line in _lines(moments_of(record, for_host=for_host), record.sides):
        name = line.moment.round or (line.kind_name if line.moment.kind == "final" else "")
        # A line that names no round, such as a correction, stays in the current one.
        if not rounds or name not in ("", rounds[-1].name):
            rounds.append(Round(name, []))
        rounds[-1].lines.append(line)
    return rounds


def _lines(moments: Sequence[Moment], sides: Sequence[Side]) -> Iterator[Line]:
    scores = {side.seat: 0 for side in sides}
    for number, moment in enumerate(moments, 1):
        scores = {seat: score + moment.points.get(seat, 0) for seat, score in scores.items()}
        involved = {*moment.points, *moment.verdicts, *moment.reactions_ms}
        shares = [
            Share(
                seat=side.seat,
                name=side.name,
                team=bool(side.members),
                bot=side.bot,
                verdict=moment.verdicts.get(side.seat),
                points=moment.points.get(side.seat, 0),
                score=scores[side.seat],
                reaction_ms=moment.reactions_ms.get(side.seat),
                by_a_hair=side.seat in moment.lost_by_a_hair,
            )
            for side in sides
            if side.seat in involved
        ]
        shares.sort(key=lambda share: (share.reaction_ms is None, share.reaction_ms))
        yield Line(number, moment, shares, scores)
