import os
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management import CommandError
from django.utils.translation import gettext as _

from games import selfplay
from games.engine.catalog import TABLE_GAMES
from games.engine.core import TableGame
from packs.management.reporting import ReportingCommand


class Command(ReportingCommand):
    help = _("Make a table game's bots play each other, and report each level's mean result.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help=", ".join(TABLE_GAMES))
        parser.add_argument(
            "--levels", default="", metavar="A,B", help=_("A bot's level for each seat.")
        )
        parser.add_argument("--games", default="100", metavar="N", help=_("How many to play."))
        parser.add_argument(
            "--seed", default="0", metavar="S", help=_("The same seed gives the same games.")
        )
        parser.add_argument(
            "--jobs",
            default=str(os.cpu_count() or 1),
            metavar="N",
            help=_("How many processes to play in. The result is the same."),
        )
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        game = _game(options["game"])
        levels = _levels(game, options["levels"])
        games, seed = _number("--games", options["games"]), _number("--seed", options["seed"])
        if games < 1:
            raise CommandError(_("--games must be at least 1."))
        jobs = _number("--jobs", options["jobs"])
        if jobs < 1:
            raise CommandError(_("--jobs must be at least 1."))

        summary = selfplay.play(game, levels, games, seed, jobs)
        self.report(msgspec.to_builtins(summary), _lines(summary, selfplay.takes_turns(game)))


def _lines(summary: selfplay.Summary, in_whists: bool) -> Iterator[str]:
    figures = msgspec.to_builtins(summary)
    yield _("Games finished: %(finished)s of %(games)s") % figures
    if summary.refused:
        yield _("Moves refused: %(refused)s") % figures
    if summary.mean and in_whists:
        yield _("Mean result in whists, ± its standard error:")
    elif summary.mean:
        yield _("Mean result (1 a win, 0.5 a draw), ± its standard error:")
    mean_form, error_form = ("+7.1f", ".1f") if in_whists else (".3f", ".3f")
    for level, mean in summary.mean.items():
        error = summary.standard_error[level]
        spread = "" if error is None else f" ± {error:{error_form}}"
        yield f"  {level:<10}{mean:{mean_form}}{spread}"


def _game(key: str) -> TableGame[Any, Any]:
    if key not in TABLE_GAMES:
        message = _("There is no table game “%(game)s”. Choose from: %(known)s.")
        raise CommandError(message % {"game": key, "known": ", ".join(TABLE_GAMES)})
    return TABLE_GAMES[key]


def _levels(game: TableGame[Any, Any], text: str) -> list[str]:
    levels = [level.strip() for level in text.split(",")] if text else []
    known = ", ".join(game.bots)
    for level in levels:
        if level not in game.bots:
            message = _("This game has no level “%(level)s”. Choose from: %(known)s.")
            raise CommandError(message % {"level": level, "known": known})
    if len(levels) not in game.players:
        if len(levels) > game.players[-1] and selfplay.takes_turns(game):
            return levels
        fewest, most = game.players[0], game.players[-1]
        seats = fewest if fewest == most else f"{fewest}–{most}"
        message = _("--levels needs a level for each seat: %(seats)s. Choose from: %(known)s.")
        raise CommandError(message % {"seats": seats, "known": known})
    return levels


def _number(flag: str, text: str) -> int:
    """Not left to argparse, whose refusals have another exit status and only one language."""
    try:
        return int(text)
    except ValueError:
        message = _("%(flag)s must be a whole number, not “%(text)s”.")
        raise CommandError(message % {"flag": flag, "text": text}) from None
