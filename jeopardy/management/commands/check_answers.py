import json
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.engine.quiz.typed import compare
from packs.formats.encoding import decode

LONGEST_LINE = 2000


class Command(BaseCommand):
    help = _("Judge each line of standard input: an answer, a tab and a typed reply.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help=_("Print the result as JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        pairs = list(_pairs(_text(sys.stdin.buffer.read())))
        rulings = [compare(reply, [answer]) for answer, reply in pairs]
        for line in [json.dumps({"rulings": rulings})] if options["json"] else rulings:
            self.stdout.write(line)


def _text(data: bytes) -> str:
    # A line or two is too little to guess by, so what reads as UTF-8 is taken for it.
    try:
        return decode(data) if b"\0" in data else data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return decode(data)


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    # Not splitlines(), which also breaks at marks that a reply may hold.
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        if cause := _fault(line):
            raise CommandError(_("Line %(number)s: %(cause)s") % {"number": number, "cause": cause})
        if "\t" in line:
            answer, reply = line.split("\t")[:2]
            yield answer, reply


def _fault(line: str) -> str:
    if len(line) > LONGEST_LINE:
        return _("it is longer than %(limit)s characters.") % {"limit": LONGEST_LINE}
    if line.strip() and "\t" not in line:
        return _("there is no tab between the answer and the reply.")
    return ""
