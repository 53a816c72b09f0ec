from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AccountsConfig(AppConfig):
    name = "history.accounts"
    verbose_name = _("Guests’ accounts")
