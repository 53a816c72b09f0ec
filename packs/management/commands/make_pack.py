import secrets
from argparse import ArgumentParser
from typing import Any

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.generated.kind import LANGUAGES
from packs.generated.storing import make_pack
from packs.generated.themes import RUNGS
from packs.management.reporting import ReportingCommand, summary_of

MOST_ROUNDS = 6


class Command(ReportingCommand):
    help = _("Make a pack of generated themes, with no question that has been played here.")
    # They would load every page of the site, which takes a sixth of the time.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", choices=LANGUAGES, default=get_language())
        parser.add_argument("--audience", choices=RUNGS, default="grown_up")
        parser.add_argument("--seed", metavar="S", help=_("The same seed makes the same pack."))
        parser.add_argument(
            "--rounds", type=int, default=2, metavar="N", help=_("Rounds before the final")
        )
        super().add_arguments(parser)

    def handle(self, *args: Any, seed: str | None, rounds: int, **options: Any) -> None:
        if not 1 <= rounds <= MOST_ROUNDS:
            raise Refused(_("--rounds must be from 1 to %(most)s.") % {"most": MOST_ROUNDS})
        seed = seed or str(secrets.randbelow(1_000_000))
        summary = summary_of(make_pack(options["language"], options["audience"], seed, rounds))
        headline = ngettext(
            "Made “%(title)s” as pack %(id)s, with %(questions)s question.",
            "Made “%(title)s” as pack %(id)s, with %(questions)s questions.",
            summary["questions"],
        )
        self.report({**summary, "ids": [summary["id"]]}, [headline % summary])
