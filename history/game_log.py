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
    "final": _("Final"),
    "correction": _("Score corrected by the host"),
    **MODIFIER_NAMES,
}


class Share(Struct, frozen=True):
    """One player's or team's part in a line. `score` is theirs after it."""

    name: str
    team: bool
    bot: bool
    verdict: bool | None
    points: int
    score: int
    reaction_ms: int | None


class Line(Struct, frozen=True):
    number: int
    moment: Moment
    shares: list[Share]
    scores: dict[Seat, int]

    @property
    def kind_name(self) -> str:
        """Blank for an ordinary question."""
        return str(KIND_NAMES.get(self.moment.kind, ""))


class Round(Struct, frozen=True):
    name: str
    lines: list[Line]


def read(record: Record, *, for_host: bool) -> list[Round]:
    """Packs are played again, so only the host gets the questions and answers."""
    stored = Log.objects.filter(match=record).values_list("moments", flat=True).first()
    moments = msgspec.json.decode(stored or "[]", type=list[Moment])
    if not for_host:
        moments = [replace(moment, question="", answer="") for moment in moments]
    rounds: list[Round] = []
    for line in _lines(moments, record.sides):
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
                name=side.name,
                team=bool(side.members),
                bot=side.bot,
                verdict=moment.verdicts.get(side.seat),
                points=moment.points.get(side.seat, 0),
                score=scores[side.seat],
                reaction_ms=moment.reactions_ms.get(side.seat),
            )
            for side in sides
            if side.seat in involved
        ]
        shares.sort(key=lambda share: (share.reaction_ms is None, share.reaction_ms))
        yield Line(number, moment, shares, scores)
