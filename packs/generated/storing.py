"""Generated themes as stored packs: a whole evening, or one theme that a saved game was dealt."""

import hashlib
from collections.abc import Sequence
from io import BytesIO

import msgspec
from django.utils import translation
from django.utils.translation import gettext as _

from packs import draft, importing, played
from packs.boards import FINAL, USUAL_THEMES, round_name
from packs.generated.evening import Order, Wish, compose
from packs.generated.kind import Language
from packs.generated.themes import Audience, Made
from packs.models import Pack, Theme
from packs.rows_to_draft import to_draft

FINAL_THEMES = 3


def make_pack(language: Language, audience: Audience, seed: str, rounds: int) -> Pack:
    sizes = dict.fromkeys(range(1, rounds + 1), USUAL_THEMES) | {FINAL: FINAL_THEMES}
    wishes = [Wish(number) for number, size in sizes.items() for _row in range(size)]
    order = Order(
        wishes=wishes, language=language, audience=audience, seed=seed, played=played.keys()
    )
    with translation.override(language):
        title = _("Generated pack %(seed)s") % {"seed": seed}
    return _store(title, language, list(zip(wishes, compose(order), strict=True)))


def store_dealt(wish: Wish, made: Made, language: Language) -> Theme:
    """In a pack of its own, which is on no shelf."""
    pack = _store(made.theme.name, language, [(wish, made)])
    Pack.objects.filter(pk=pack.pk).update(dealt_digest=_digest(pack))
    return Theme.objects.get(round__pack=pack)


def shelve_if_edited(pack: Pack) -> bool:
    """A dealt theme that the host has changed is theirs, and is never deleted with its game."""
    if edited := bool(pack.dealt_digest) and _digest(pack) != pack.dealt_digest:
        Pack.objects.filter(pk=pack.pk).update(dealt_digest="")
    return edited


def _store(title: str, language: Language, themes: Sequence[tuple[Wish, Made]]) -> Pack:
    with translation.override(language):
        rounds = tuple(
            draft.Round(
                name=round_name(number),
                final=number == FINAL,
                themes=tuple(made.theme for wish, made in themes if wish.round == number),
            )
            for number in dict.fromkeys(wish.round for wish, _made in themes)
        )
    files = {name: content for _wish, made in themes for name, content in made.files.items()}
    pack = draft.Pack(title=title, language=language, rounds=rounds)
    return importing.store(pack, open_file=lambda name: BytesIO(files[name]))


def _digest(pack: Pack) -> str:
    return hashlib.sha256(msgspec.json.encode(to_draft(pack))).hexdigest()
