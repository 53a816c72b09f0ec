from django.apps import AppConfig

from jeopardy import this_computer, translations


class SiteConfig(AppConfig):
    name = "jeopardy"

    def ready(self) -> None:
        if this_computer.IN_CHECKOUT:
            translations.compile_stale()
