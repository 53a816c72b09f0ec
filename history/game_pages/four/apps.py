from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FourConfig(AppConfig):
    name = "history.game_pages.four"
    verbose_name = _("Four in a row")
