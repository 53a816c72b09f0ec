from django import template
from msgspec.structs import asdict

from games.engine.quiz.settings import Settings
from games.forms import SettingsForm
from games.phrases import MODIFIER_EFFECTS, MODIFIER_NAMES, UNHOSTED_EFFECTS

register = template.Library()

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
