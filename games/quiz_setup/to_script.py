"""The only bridge from packs to an engine: a draft becomes the script of an evening."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from random import SystemRandom
from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from games.engine.quiz import replies, script
from games.engine.quiz.placing import NO_MODIFIERS, Plan, place
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import Options
from packs import boards, draft, validation
from packs.generated.catalogue import think_ms
from packs.question_keys import key_of

KeepMedia = Callable[[str], str | None]
"""Takes a pack's file for the room and gives its address; None if the file is gone."""

FORMS: dict[str, script.Form] = {"select": "option", "number": "number", "point": "point"}


class Lineup(Struct, frozen=True):
    """All that a room needs to start. `logo` is an address."""

    game: str
    title: str
    options: Any
    logo: str = ""


def make_lineup(
    pack: draft.Pack,
    settings: Settings,
    keep_media: KeepMedia,
    modifiers: Plan = NO_MODIFIERS,
    *,
    hosted: bool = True,
    question_ids: Mapping[draft.Place, int] | None = None,
) -> Lineup:
    """Questions with errors become gaps; themes and rounds left empty are dropped.

    Raises `draft.Refused` if a board is too large.
    """
    if too_large := validation.oversized(pack):
        raise draft.Refused(str(too_large[0]))
    faulty = {problem.place for problem in validation.check(pack) if problem.error}
    writer = _ScriptWriter(faulty, cache(keep_media), question_ids or {})
    rounds = (writer.round(index, pack_round) for index, pack_round in enumerate(pack.rounds))
    playable = tuple(one for one in rounds if one.themes)
    evening = script.Script(pack.title, pack.info.authors, playable, language=pack.language)
    evening = place(evening, modifiers, SystemRandom())
    logo = keep_media(pack.logo.file) if pack.logo and pack.logo.file else None
    return Lineup("quiz", pack.title, Options(evening, settings, hosted), logo or "")


def preview_round(alone: draft.Round, keep_media: KeepMedia) -> script.Round:
    """A round of one question, finished or not, for a preview."""
    return _ScriptWriter(set(), keep_media, {}).round(0, alone)


def has_playable_question(pack: draft.Pack) -> bool:
    return bool(make_lineup(pack, Settings(), lambda file: file).options.script.rounds)


def excess(evening: script.Script) -> str:
    """Why a room's own questions are too large to be played again, or nothing."""
    lengths = ([len(theme.questions) for theme in one.themes] for one in evening.rounds)
    return next(filter(None, map(boards.excess, lengths)), "")


class _ScriptWriter(Struct):
    faulty: set[draft.Place | None]
    keep_media: KeepMedia
    question_ids: Mapping[draft.Place, int]

    def round(self, index: int, pack_round: draft.Round) -> script.Round:
        questions_in_round = (q for theme in pack_round.themes for q in theme.questions)
        prices = [q.price for q in questions_in_round if q.price > 0 and not q.gap]
        extremes = script.Prices(min(prices, default=0), max(prices, default=0))
        themes = []
        for theme_index, written in enumerate(pack_round.themes):
            unnamed = _("Theme %(number)s") % {"number": theme_index + 1}
            theme = replace(written, name=written.name or unnamed)
            cells = [((index, theme_index, at), one) for at, one in enumerate(theme.questions)]
            if pack_round.final:
                cells = [(at, question) for at, question in cells if not question.gap][:1]
            questions = tuple(
                None
                if question.gap or at in self.faulty
                else self.question(at, question, theme, extremes, final=pack_round.final)
                for at, question in cells
            )
            if any(questions):
                info = theme.info
                themes.append(script.Theme(theme.name, questions, info.comment, info.host_comment))
        info = pack_round.info
        return script.Round(
            pack_round.name, tuple(themes), pack_round.final, info.comment, info.host_comment
        )

    def question(
        self,
        at: draft.Place,
        question: draft.Question,
        theme: draft.Theme,
        extremes: script.Prices,
        *,
        final: bool,
    ) -> script.Question:
        keeps_kind = final and not draft.is_for_bets(question)
        kind: script.Kind = (
            "simple" if question.kind == "other" or (final and not keeps_kind) else question.kind
        )
        answer, accepted = _answers(question)
        played = script.Question(
            price=max(question.price, 0),
            content=self.content(_asked(question), asked=True),
            answer=answer,
            accepted=accepted,
            wrong=question.wrong,
            answer_content=self.content(question.answer_content),
            options=tuple(
                script.Option(option.label, self.content(option.content))
                for option in question.options
            ),
            kind=kind,
            cat=_cat(question, theme, extremes) if kind == "cat" else None,
            comment=question.info.comment,
            host_comment=question.info.host_comment,
            answer_ms=question.answer_ms,
            keeps_kind=keeps_kind,
            think_ms=think_ms(question.origin),
            source=(pk, key_of(question)) if (pk := self.question_ids.get(at)) else None,
        )
        return _with_form(played, question)

    def content(
        self, items: Iterable[draft.Item], *, asked: bool = False
    ) -> tuple[script.Item, ...]:
        kept = []
        for item in items:
            if item.kind in draft.WORDS:
                value: str | None = item.text
            else:
                value = self.keep_media(item.file) if item.file else item.url
            if value:
                kept.append(_fragment(item, value, asked=asked))
            elif kept and not item.with_next:
                kept[-1] = replace(kept[-1], with_next=False)
        return tuple(kept)


def _fragment(item: draft.Item, value: str, *, asked: bool) -> script.Item:
    """Only the question itself covers its pictures."""
    goes_on = item.play_on and not asked
    return script.Item(
        item.kind,
        value,
        item.with_next,
        duration_ms=0 if goes_on else item.duration_ms,
        length_ms=item.length_ms,
        reveal=item.reveal if asked and item.kind == "image" else "",
        plays_on=item.play_on and asked,
        goes_on=goes_on,
    )


def _asked(question: draft.Question) -> Iterator[draft.Item]:
    """Nobody could point at a place on a picture that keeps moving."""
    for item in question.content:
        moves = item.reveal == "zoom" and question.answer_kind == "point"
        yield replace(item, reveal="tiles") if moves else item


def _cat(question: draft.Question, theme: draft.Theme, extremes: script.Prices) -> script.Cat:
    cat = question.cat or draft.Cat(minimum=question.price, maximum=question.price)
    step = cat.step if cat.step <= cat.maximum - cat.minimum else 0
    # The steps may stop short of the maximum, which is then not on offer.
    choices = script.Prices(cat.minimum, max(cat.minimum, cat.maximum), step).choices
    prices = script.Prices(choices[0], choices[-1], step)
    return script.Cat(
        theme=cat.theme or theme.name,
        prices=prices if prices.maximum > 0 else extremes,
        may_keep=cat.may_keep,
        told=cat.told,
    )


def _with_form(played: script.Question, question: draft.Question) -> script.Question:
    """An answer that does not fit its form is played as words."""
    if question.answer_kind == "client" and replies.page(played):
        return replace(played, form="game", target=replies.WON, takes_words=bool(question.right))
    form = FORMS.get(question.answer_kind)
    if form is None or not question.right:
        return played
    exact = replace(played, form=form, target=question.right[0], tolerance=question.deviation)
    if not replies.is_readable(exact, exact.target):
        return played
    if form == "point":
        return replace(exact, answer="", accepted=()) if replies.picture(exact) else played
    return exact


def _answers(question: draft.Question) -> tuple[str, tuple[str, ...]]:
    """The answer to show, and the replies to accept. A bare option label tells a guest nothing."""
    if not question.right:
        return "", _words(question.answer_content)
    first = question.right[0]
    chosen = next((option for option in question.options if option.label == first), None)
    if chosen and (words := _words(chosen.content)):
        # Where the options are letters, the right one's text may be a wrong one's label.
        labels = {option.label for option in question.options}
        spelled_out = (text for text in words if text not in labels)
        return f"{first}: {' '.join(words)}", (*question.right, *spelled_out)
    if question.answer_kind == "number" and question.deviation:
        return f"{first} ± {question.deviation:.15g}", question.right
    return first, question.right


def _words(items: Iterable[draft.Item]) -> tuple[str, ...]:
    return tuple(item.text for item in items if item.kind in draft.WORDS)
