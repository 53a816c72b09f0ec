"""What the coach of Four in a row says. Each sentence holds wherever its reason is given."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.text import get_text_list
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.engine.four.coach import Label, Reason, Verdict
from games.engine.four.position import CELLS, Fault, Illegal


@dataclass(frozen=True)
class Badge:
    name: Promise
    symbol: str
    colour: str


BADGES: dict[Label, Badge] = {
    "brilliant": Badge(pgettext_lazy("a move", "Brilliant"), "!!", "mint"),
    "best": Badge(pgettext_lazy("a move", "Best"), "★", "green"),
    "forced": Badge(pgettext_lazy("a move", "Forced"), "→", "blue"),
    "good": Badge(pgettext_lazy("a move", "Good"), "✓", "violet"),
    "inaccuracy": Badge(pgettext_lazy("a move", "Inaccuracy"), "?!", "yellow"),
    "mistake": Badge(pgettext_lazy("a move", "Mistake"), "?", "orange"),
    "blunder": Badge(pgettext_lazy("a move", "Blunder"), "??", "red"),
    "missed_win": Badge(pgettext_lazy("a move", "Missed win"), "×", "pink"),
}

SENTENCES: dict[Reason, Promise] = {
    "wins": _("Column %(columns)s makes four in a row and wins the game."),
    "missed_win": _("Column %(columns)s would have won at once."),
    "blocks": _("Column %(columns)s had to be blocked, or the opponent could win there."),
    "blocks_in_vain": _(
        "Column %(columns)s had to be blocked, but now the opponent can win on top of that disc."
    ),
    "blocks_one": _(
        "This blocks one threat, but the opponent can still win in column %(columns)s."
    ),
    "ignores_threat": _("This leaves column %(columns)s open, where the opponent can win at once."),
    "fork": _("A fork: it threatens to win in columns %(columns)s, and only one can be blocked."),
    "only_move": _("Column %(columns)s was the only one left."),
    "allows_win": _(
        "The opponent can now win on top of this disc in column %(columns)s; "
        "column %(best)s was better."
    ),
    "allows_fork": _(
        "This lets the opponent make a fork by playing column %(columns)s; "
        "column %(best)s was better."
    ),
    "keeps_win": _("Column %(columns)s keeps the win, and no move wins sooner."),
    "keeps_draw": _("Column %(columns)s holds the draw, and no move does better."),
    "lost_anyway": _(
        "Every move loses to best play, and none holds out longer than column %(columns)s."
    ),
    "slower_win": _("This still wins, but column %(columns)s wins sooner."),
    "faster_loss": _("Every move loses to best play, but column %(columns)s holds out longer."),
    "win_to_draw": _("This lets a win slip to a draw: column %(columns)s was winning."),
    "win_to_loss": _("This turns a win into a loss: column %(columns)s was winning."),
    "draw_to_loss": _("This loses to best play, while column %(columns)s held the draw."),
}

FAULTS: dict[Fault, Promise] = {
    "not_a_column": _("Move %(number)s is “%(mark)s”, but the columns are 1 to 7."),
    "column_full": _("Move %(number)s goes into column %(mark)s, which is already full."),
    "game_over": _("Move %(number)s, in column %(mark)s, comes after the end of the game."),
}


def sentence(verdict: Verdict) -> str:
    joint = gettext("and") if verdict.reason == "fork" else gettext("or")
    columns = get_text_list([str(column) for column in verdict.columns], joint)
    return str(SENTENCES[verdict.reason]) % {"columns": columns, "best": verdict.best}


def outlook(yellow_score: int, played: int) -> str:
    """The score after `played` moves, in words. It counts only the winner's own moves."""
    if yellow_score == 0:
        return gettext("The game is drawn") if played == CELLS else gettext("A draw with best play")
    discs_at_win = CELLS // 2 + 1 - abs(yellow_score)
    if yellow_score > 0:
        return _yellow_wins(discs_at_win - (played + 1) // 2)
    return _red_wins(discs_at_win - played // 2)


def fault(illegal: Illegal, moves: str) -> str:
    mark = moves[illegal.number - 1]
    return str(FAULTS[illegal.fault]) % {"number": illegal.number, "mark": mark}


def _yellow_wins(moves: int) -> str:
    if not moves:
        return gettext("Yellow has won")
    return ngettext(
        "Yellow wins in %(moves)s move with best play",
        "Yellow wins in %(moves)s moves with best play",
        moves,
    ) % {"moves": moves}


def _red_wins(moves: int) -> str:
    if not moves:
        return gettext("Red has won")
    return ngettext(
        "Red wins in %(moves)s move with best play",
        "Red wins in %(moves)s moves with best play",
        moves,
    ) % {"moves": moves}
