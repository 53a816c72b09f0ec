from django.apps import AppConfig

from jeopardy import machine, translations


class SiteConfig(AppConfig):
    name = "jeopardy"

    def ready(self) -> None:
        if machine.IN_CHECKOUT:
            translations.compile_stale()
