from django.apps import AppConfig


class FourConfig(AppConfig):
    name = "history.four"
