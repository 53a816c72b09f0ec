from importlib import import_module

from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "history"

    def ready(self) -> None:
        import_module("history.deleted_accounts")
