from django import template
from msgspec.structs import asdict

from games.engine.quiz.settings import Settings
from games.forms import SettingsForm

register = template.Library()


@register.filter
def settings_form(settings: Settings) -> SettingsForm:
    return SettingsForm(initial=asdict(settings))
