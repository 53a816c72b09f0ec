"""A pack, its rounds, themes and files."""

from functools import partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from packs import media
from packs.models.base import Described, Positioned, validate_web_url


class WholePacks(models.Manager["Pack"]):
    def get_queryset(self) -> models.QuerySet["Pack"]:
        return super().get_queryset().filter(whole=True, trashed_at=None)


class Pack(Described):
    title = models.CharField(_("title"), blank=True)
    language = models.CharField(_("language"), blank=True, help_text=_("For example, ru or en."))
    date = models.CharField(_("date"), blank=True)
    publisher = models.CharField(_("publisher"), blank=True)
    contact = models.CharField(_("contact"), blank=True)
    difficulty = models.IntegerField(_("difficulty"), null=True, blank=True)
    restriction = models.CharField(_("age limit"), blank=True)
    tags = models.TextField(_("tags"), blank=True, help_text=_("One per line."))
    logo = models.ForeignKey(
        "MediaFile", models.SET_NULL, null=True, editable=False, related_name="logo_of"
    )
    logo_url = models.CharField(_("link to a logo"), blank=True, validators=[validate_web_url])
    logo_name = models.CharField(blank=True, editable=False)
    demo = models.SlugField(blank=True, editable=False)
    # Only a theme that was generated for a saved game has one, and is on no shelf. It tells
    # whether the host has edited the theme since.
    dealt_digest = models.CharField(blank=True, editable=False)
    source_name = models.CharField(blank=True, editable=False)
    source_format = models.CharField(blank=True, editable=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)
    trashed_at = models.DateTimeField(null=True, editable=False)
    # A pack is written and deleted in many short transactions, and is hidden in between.
    whole = models.BooleanField(default=True, editable=False)

    objects = WholePacks()
    including_partial = models.Manager["Pack"]()

    class Meta:
        ordering = ["title", "pk"]
        verbose_name = _("pack")
        verbose_name_plural = _("packs")

    def __str__(self) -> str:
        return self.title or gettext("Untitled pack")


class Round(Positioned, Described):
    parent_field = "pack"

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="rounds", verbose_name=_("pack"))
    name = models.CharField(_("name"), blank=True)
    final = models.BooleanField(
        _("final"), default=False, help_text=_("A final plays one question of each theme.")
    )

    class Meta(Positioned.Meta):
        indexes = [models.Index(fields=["pack", "position", "id"], name="rounds_in_order")]
        verbose_name = _("round")
        verbose_name_plural = _("rounds")

    def __str__(self) -> str:
        return self.name or gettext("Unnamed round")


class Theme(Positioned, Described):
    parent_field = "round"

    round = models.ForeignKey(Round, models.CASCADE, related_name="themes", verbose_name=_("round"))
    name = models.CharField(_("name"), blank=True)
    unchecked = models.BooleanField(default=False, editable=False)

    class Meta(Positioned.Meta):
        indexes = [models.Index(fields=["round", "position", "id"], name="themes_in_order")]
        verbose_name = _("theme")
        verbose_name_plural = _("themes")

    def __str__(self) -> str:
        return self.name or gettext("Unnamed theme")


class MediaFile(models.Model):
    """A file under MEDIA_ROOT. Rooms hard-link it, so it is replaced and never rewritten."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="files")
    path = models.CharField(max_length=100, unique=True)

    def __str__(self) -> str:
        return self.path

    @property
    def location(self) -> Path:
        return Path(settings.MEDIA_ROOT, self.path)


@receiver(post_delete, sender=MediaFile)
def remove_from_disk(instance: MediaFile, **kwargs: Any) -> None:
    transaction.on_commit(partial(media.remove, instance.path))


class LoadedDemo(models.Model):
    """Outlives its pack, so that a deleted demo stays deleted."""

    slug = models.SlugField(unique=True)

    def __str__(self) -> str:
        return self.slug
