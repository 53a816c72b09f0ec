"""All that the server can tell of an evening before it is played."""

import mimetypes
from collections.abc import Iterator

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from games.quiz_setup import sources
from jeopardy.rehearsal import legibility
from jeopardy.rehearsal.playing import RunThrough
from packs import draft, renditions
from packs.validation import Problem, check, describe, oversized

TRIED_KINDS = ("image", "audio", "video")


class Finding(Struct, frozen=True):
    """An `error` spoils its question for certain; anything else only may."""

    where: str
    message: str
    error: bool
    url: str


class Trial(Struct, frozen=True):
    """A file or a link for the host's browser to try. The server must manage a `link` too."""

    where: str
    name: str
    kind: str
    address: str
    link: bool
    url: str


class Rehearsal(Struct, frozen=True):
    title: str
    questions_played: int
    problems: list[Finding]
    trials: list[Trial]
    too_large: bool = False


def rehearse(key: str) -> Rehearsal:
    """`key` names a pack or a saved game, as in `games.quiz_setup.sources`."""
    source = sources.find(key)
    if source is None:
        raise draft.Refused(_("There is no pack %(id)s. lint_packs lists the packs.") % {"id": key})
    pack = source.pack
    if too_large := oversized(pack):
        errors = [Finding(problem.where, problem.message, True, "") for problem in too_large]
        return Rehearsal(pack.title, 0, errors, [], too_large=True)
    shown = renditions.for_screens(pack)
    # Media without a place is the logo, which a game can do without.
    problems = [problem for problem in check(pack) if problem.place or problem.topic == "hand"]
    run = RunThrough(shown, _playable_places(pack, problems))
    if run.places:
        run.play()
    problems += [*run.problems, *_warnings(run, pack), *_lost_themes(source)]
    problems.sort(key=lambda problem: (not _spoils(problem), problem.place or ()))

    urls = _editor_urls(source)
    findings = [
        Finding(problem.where, problem.message, _spoils(problem), urls.get(problem.place, ""))
        for problem in dict.fromkeys(problems)
    ]
    return Rehearsal(pack.title, len(run.played), findings, _trials(run, urls))


def _playable_places(pack: draft.Pack, problems: list[Problem]) -> list[draft.Place]:
    faulty = {problem.place for problem in problems if problem.error}
    cells: dict[tuple[int, ...], draft.Place] = {}
    for place, _question in draft.places(pack):
        cells.setdefault(place[:2] if pack.rounds[place[0]].final else place, place)
    return [place for place in cells.values() if place not in faulty]


def _spoils(problem: Problem) -> bool:
    return problem.error or problem.topic in ("missing", "unplayable")


def _warning(pack: draft.Pack, place: draft.Place, message: str) -> Problem:
    return Problem(error=False, place=place, where=describe(pack, place), message=message)


def _warnings(run: RunThrough, stored: draft.Pack) -> Iterator[Problem]:
    for place, question in run.played.items():
        for message in legibility.complaints(question):
            yield _warning(run.pack, place, message)
    for place, item in _played_media(run, stored):
        if _misnamed(item):
            message = _("The file “%(name)s” is not what its extension says. Is it the right one?")
            yield _warning(run.pack, place, message % {"name": item.name})


def _misnamed(item: draft.Item) -> bool:
    """A JPEG called .png plays as its author meant; a picture called .mp3 does not."""
    named, stored = _family(item.name), _family(item.file)
    return named in TRIED_KINDS and stored in TRIED_KINDS and named not in (stored, item.kind)


def _family(name: str) -> str:
    media_type, _encoding = mimetypes.guess_type(name)
    return (media_type or "").partition("/")[0]


def _lost_themes(source: sources.Source) -> Iterator[Problem]:
    if source.lost:
        message = ngettext(
            "%(count)d theme is lost, and the game cannot start until it is replaced.",
            "%(count)d themes are lost, and the game cannot start until they are replaced.",
            source.lost,
        ) % {"count": source.lost}
        yield Problem(error=True, place=None, where=source.pack.title, message=message)


def _played_media(run: RunThrough, pack: draft.Pack) -> Iterator[tuple[draft.Place, draft.Item]]:
    for place, item in draft.media_items(pack):
        if place is not None and place in run.played:
            yield place, item


def _editor_urls(source: sources.Source) -> dict[draft.Place | None, str]:
    blanks = [_warning(source.pack, place, "") for place, _question in draft.places(source.pack)]
    return {problem.place: url for problem, url in source.links(blanks)}


def _trials(run: RunThrough, urls: dict[draft.Place | None, str]) -> list[Trial]:
    trials = (
        Trial(
            where=describe(run.pack, place),
            name=item.url or item.name,
            kind=item.kind,
            address=item.url or settings.MEDIA_URL + item.file,
            link=bool(item.url),
            url=urls[place],
        )
        for place, item in _played_media(run, run.pack)
        if item.url or (item.file and item.kind in TRIED_KINDS)
    )
    return list(dict.fromkeys(trials))
