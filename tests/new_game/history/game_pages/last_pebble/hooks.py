from django.urls import path
from django.views.generic import TemplateView

from history.game_pages.hooks import Hooks

secret = TemplateView.as_view(template_name="last-pebble/secret.html")

HOOKS = Hooks(urls=[path("last-pebble/secret", secret, name="last_pebble_secret")])
