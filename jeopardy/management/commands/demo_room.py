import secrets
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.engine.quiz.actions import EndRound, JumpToFinal, Next, SetScore
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy import access
from packs.demo import read_demo
from rooms import invites
from rooms.match.match import Sender
from rooms.match.quiz import QuizMatch
from rooms.match.roster import digest_of
from rooms.quiz.opening import open_room
from rooms.storage.codes import CannotOpen

JUMPS = {"round2": EndRound(), "final": JumpToFinal()}
SCORES = {"round2": (1400, 900), "final": (5200, 3800)}


class Command(BaseCommand):
    help = _("Open a room with two players at a late stage, and print their links.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--stage", choices=list(JUMPS), default="round2", help=_("where the game stands")
        )

    def handle(self, *args: Any, stage: str, **options: Any) -> None:
        tokens = {name: secrets.token_urlsafe(18) for name in (_("Fox"), _("Owl"))}
        pack = read_demo(get_language())
        try:
            code = open_room(
                partial(make_lineup, pack, Settings()), prepare=partial(_play_up_to, stage, tokens)
            )
        except CannotOpen as error:
            raise CommandError(str(error)) from error

        base_url = invites.current().base_url
        links = {
            _("Host"): f"{access.host_link()}?next={reverse('host_room', args=[code])}",
            _("TV"): base_url + reverse("tv_room", args=[code]),
        }
        for name, token in tokens.items():
            links[name] = f"{base_url}{reverse('join_room', args=[code])}#seat={token}"
        self.stdout.write(
            _("Room %(code)s waits, paused. With the server running, open:") % {"code": code}
        )
        for label, link in links.items():
            self.stdout.write(f"{label}: {link}")


def _play_up_to(stage: str, tokens: dict[str, str], match: QuizMatch) -> QuizMatch:
    host = Sender("host", wall=0)
    for name, token in tokens.items():
        match, _step = match.join(name, digest_of(token), host)
    scores = map(SetScore, match.roster.seats, SCORES[stage])
    for action in (Next(), *scores, JUMPS[stage]):
        match, _step = match.play(action, host)
    return match
