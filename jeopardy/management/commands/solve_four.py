import codecs
import io
import re
import sys
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.engine.four import exact
from games.engine.four.position import Illegal, Position, parse

LONGEST_LINE = 200
# No more than 21, so that moves split by a space are seldom taken for a position and its score.
SCORE = re.compile(r"[-+−]?(1?[0-9]|2[01])")


class Command(BaseCommand):
    help = _("Print the exact score of each Four in a row position on standard input.")

    def handle(self, *args: Any, **options: Any) -> None:
        if not exact.available():
            raise CommandError(
                _(
                    "The solver needs the coach extra. scripts/play installs it; or run this in "
                    'the project\'s folder: pip install ".[coach]"'
                )
            )
        for number, line in enumerate(_lines(), start=1):
            try:
                position = _position(line)
            except CommandError as cause:
                message = _("Line %(number)s: %(cause)s")
                raise CommandError(message % {"number": number, "cause": cause}) from None
            if position:
                self.stdout.write(f"{position.moves} {_score(position)}")
                self.stdout.flush()


def _lines() -> Iterator[str]:
    """An over-long line comes cut short, without waiting for its end."""
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        # Windows PowerShell and Notepad's "Unicode" save UTF-16.
        wide = stream.buffer.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        stream.reconfigure(encoding="utf-16" if wide else "utf-8", errors="replace", newline=None)
    while stream and (line := stream.readline(LONGEST_LINE + 1)):
        yield line.removesuffix("\n")


def _position(line: str) -> Position | None:
    if len(line) > LONGEST_LINE:
        raise CommandError(_("it is too long. A game has at most 42 moves."))
    words = line.removeprefix("\ufeff").split()
    if not words:
        return None
    moves, *rest = words
    try:
        position = parse(moves)
    except Illegal as illegal:
        raise CommandError(_cause(moves, illegal)) from None
    if rest and not SCORE.fullmatch(" ".join(rest)):
        raise CommandError(_("write the moves without spaces, such as 4453."))
    if position.winner:
        message = _("the game is already won, by move %(move)s.")
        raise CommandError(message % {"move": len(moves)})
    return position


def _cause(moves: str, illegal: Illegal) -> str:
    messages = {
        "not_a_column": _("move %(move)s is “%(mark)s”, but the columns are 1 to 7."),
        "column_full": _("move %(move)s is in column %(mark)s, which is full."),
        "game_over": _("move %(move)s comes after the end of the game."),
    }
    mark = moves[illegal.number - 1]
    shown = mark if mark.isprintable() else f"U+{ord(mark):04X}"
    return messages[illegal.fault] % {"move": illegal.number, "mark": shown}


def _score(position: Position) -> int:
    try:
        return exact.score(position)
    except exact.Unavailable as error:
        message = _(
            "The coach extra is installed but does not work (%(error)s). Run this in the "
            'project\'s folder: pip install --force-reinstall ".[coach]"'
        )
        raise CommandError(message % {"error": error}) from None
