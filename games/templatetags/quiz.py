from collections.abc import Iterable

from django import template
from msgspec.structs import asdict

from games.engine.quiz.phases import Change
from games.engine.quiz.settings import Settings
from games.engine.quiz.sheet import Sheet
from games.engine.quiz.views.cards import AnswerCard, Choice, QuestionCard
from games.engine.quiz.views.phone import OwnVerdict
from games.engine.quiz.views.unhosted import BallotCard
from games.quiz_setup.house_rules import SettingsForm
from games.words.quiz import MODIFIER_EFFECTS, MODIFIER_NAMES, UNHOSTED_EFFECTS

register = template.Library()

THEME_COLOURS = ("pink", "blue", "green", "orange", "violet", "mint")

MODIFIER_COLOURS = {
    "flip": "blue",
    "jackpot": "green",
    "dud": "violet",
    "robbery": "red",
    "double": "mint",
    "generosity": "pink",
    "hint": "blue",
    "swap": "orange",
}


@register.filter
def settings_form(settings: Settings, hosted: bool) -> SettingsForm:
    return SettingsForm(initial=asdict(settings), hosted=hosted)


@register.filter
def modifier_name(kind: str) -> str:
    return str(MODIFIER_NAMES[kind])


@register.filter
def modifier_effect(kind: str, hosted: bool = True) -> str:
    return str((MODIFIER_EFFECTS if hosted else UNHOSTED_EFFECTS)[kind])


@register.filter
def modifier_colour(kind: str) -> str:
    return MODIFIER_COLOURS[kind]


@register.filter
def verdict_sign(change: Change | OwnVerdict) -> str:
    return "✓" if change.correct else "?" if change.unsure else "✗"


@register.filter
def marks_in(sheet: Sheet, column: int) -> list[tuple[int, ...]]:
    return [row.marks[column] for row in sheet.rows]


@register.filter
def is_pictured(option: Choice) -> bool:
    return any(item.kind == "image" for item in option.content)


@register.filter
def any_pictured(options: Iterable[Choice]) -> bool:
    return any(map(is_pictured, options))


@register.filter
def is_illustrated(card: QuestionCard | AnswerCard | BallotCard) -> bool:
    """Whether something to look at needs room beside the card's words."""
    options = () if isinstance(card, BallotCard) else card.options
    in_options = any(item.kind == "video" for option in options for item in option.content)
    return in_options or any(item.kind in ("image", "video", "html") for item in card.media)


@register.filter
def beside_the_picture(card: QuestionCard) -> str:
    """Options or several lines above and below would leave a picture a third of a TV's height."""
    if [item.kind for item in card.media] != ["image"] or card.texts_below:
        return ""
    if card.options:
        return "" if any_pictured(card.options) else "options"
    return "words" if len(card.texts) == 1 and "\n" in card.texts[0] else ""


@register.filter
def theme_colour(row: int) -> str:
    return THEME_COLOURS[row % len(THEME_COLOURS)]
