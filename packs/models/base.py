"""What the levels of a pack have in common."""

from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from packs.draft import is_web_url


def validate_web_url(text: str) -> None:
    if not is_web_url(text):
        raise ValidationError(_("A link must start with http:// or https://."))


class Described(models.Model):
    comment = models.TextField(_("comment"), blank=True, help_text=_("Everyone may see it."))
    host_comment = models.TextField(_("comment for the host"), blank=True)
    authors = models.TextField(_("authors"), blank=True, help_text=_("One per line."))
    sources = models.TextField(_("sources"), blank=True, help_text=_("One per line."))

    class Meta:
        abstract = True


class Positioned(models.Model):
    parent_field: ClassVar[str]

    position = models.PositiveIntegerField(
        _("order"), blank=True, help_text=_("Lower numbers come first. Leave blank to go last.")
    )

    class Meta:
        abstract = True
        ordering = ["position", "pk"]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.position is None:
            parent = {self.parent_field: getattr(self, self.parent_field)}
            siblings = type(self)._default_manager.filter(**parent)
            self.position = siblings.aggregate(last=models.Max("position", default=0))["last"] + 1
        super().save(*args, **kwargs)
