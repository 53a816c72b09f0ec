"""Lets a page include a live template."""

from typing import Any

from django.template import Context, Origin
from django.template.loaders import cached
from django.utils.safestring import mark_safe

from rooms.screens.live_templates import environment


class FromJinja:
    """A live template, as Django's engine expects one."""

    def __init__(self, name: str) -> None:
        self.template, self.origin = environment().get_template(name), Origin(name, name)

    def render(self, context: Context) -> str:
        return mark_safe(self.template.render(context.flatten()))


class Loader(cached.Loader):
    def get_template(self, template_name: str, skip: Any = None) -> Any:
        if template_name.endswith(".jinja"):
            return FromJinja(template_name)
        return super().get_template(template_name, skip)
