from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PreferansConfig(AppConfig):
    name = "history.game_pages.preferans"
    verbose_name = _("Preferans")
