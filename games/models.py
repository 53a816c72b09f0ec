"""A saved game: an evening's line-up, as pointers to the themes of packs."""

from functools import cached_property
from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from games.builder import theme_picker
from games.engine.quiz import placing
from packs.boards import MOST_QUESTIONS
from packs.models import Pack, Question, Theme

MOST_ROUNDS = 6
MOST_THEMES = 10
AUDIENCES = [("family", _("Family")), ("grown_up", _("Grown-up"))]


def all_modifier_kinds() -> list[str]:
    return list(placing.KINDS)


def has_questions(theme: str) -> Exists:
    return Exists(Question.objects.filter(theme=OuterRef(theme), gap=False))


def too_long(theme: str) -> Exists:
    return Exists(Question.objects.filter(theme=OuterRef(theme))[MOST_QUESTIONS:])


def playable_themes() -> QuerySet[Theme]:
    themes = Theme.objects.filter(round__pack__in=Pack.objects.all())
    return themes.filter(has_questions("pk"), ~too_long("pk"))


class KeptGames(models.Manager["SavedGame"]):
    def get_queryset(self) -> QuerySet["SavedGame"]:
        return super().get_queryset().filter(trashed_at=None)


class SavedGame(models.Model):
    name = models.CharField(_("name"), max_length=100, blank=True)
    packs = models.ManyToManyField(Pack, blank=True, related_name="+", verbose_name=_("packs"))
    rounds = models.PositiveSmallIntegerField(
        _("Rounds before the final"),
        default=2,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_ROUNDS)],
    )
    themes_per_round = models.PositiveSmallIntegerField(
        _("Themes in a round"),
        default=4,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_THEMES)],
    )
    final_themes = models.PositiveSmallIntegerField(
        _("Themes in the final"), default=3, validators=[MaxValueValidator(MOST_THEMES)]
    )
    modifiers_per_round = models.PositiveSmallIntegerField(
        _("Surprise cells in a round"),
        default=0,
        validators=[MaxValueValidator(placing.MOST_IN_A_ROUND)],
    )
    modifier_kinds = models.JSONField(default=all_modifier_kinds, blank=True)
    generated = models.CharField(
        _("Generated themes"), max_length=16, blank=True, choices=[("", _("None")), *AUDIENCES]
    )
    language = models.CharField(
        _("Their language"), max_length=2, blank=True, choices=settings.LANGUAGES
    )
    deals_played = models.BooleanField(_("Themes played before"), default=False)
    # Only the latest quick games are kept. One that the host changes is a quick game no more.
    quick = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(_("added"), auto_now_add=True)
    trashed_at = models.DateTimeField(null=True, editable=False)

    objects = KeptGames()
    including_trashed = models.Manager["SavedGame"]()

    class Meta:
        ordering = ["-created_at", "-pk"]
        verbose_name = _("saved game")
        verbose_name_plural = _("saved games")

    def __str__(self) -> str:
        return self.name or gettext("Untitled game")

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def places(self) -> list[theme_picker.Place]:
        return theme_picker.places(self.rounds, self.themes_per_round, self.final_themes)

    @property
    def choices(self) -> dict[str, Any]:
        """What the builder's fields should hold."""
        numbers = ("rounds", "themes_per_round", "final_themes", "modifiers_per_round")
        return {
            "packs": [str(pk) for pk in self.packs.values_list("pk", flat=True)],
            "modifier_kinds": self.modifier_kinds,
            "generated": self.generated,
            "language": self.language or get_language(),
            "deals_played": str(self.deals_played),
            **{name: getattr(self, name) for name in numbers},
        }

    @property
    def modifiers(self) -> placing.Plan:
        kinds = tuple(kind for kind in placing.KINDS if kind in self.modifier_kinds)
        return placing.Plan(self.modifiers_per_round, kinds)


class Slot(models.Model):
    """A theme's place in a game. `name` outlives the theme, to tell the host what was lost."""

    game = models.ForeignKey(SavedGame, models.CASCADE, related_name="slots")
    round = models.PositiveSmallIntegerField(_("round"), help_text=_("0 is the final."))
    position = models.PositiveSmallIntegerField(_("order"), validators=[MinValueValidator(1)])
    theme = models.ForeignKey(
        Theme, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("theme")
    )
    name = models.CharField(blank=True, editable=False)

    class Meta:
        ordering = ["round", "position"]
        verbose_name = _("theme")
        verbose_name_plural = _("themes")
        constraints = [
            models.UniqueConstraint(fields=["game", "round", "position"], name="one_theme_a_place"),
            models.UniqueConstraint(fields=["game", "theme"], name="one_place_a_theme"),
        ]

    def __str__(self) -> str:
        return str(self.theme or self.name or gettext("Unnamed theme"))

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.theme:
            self.name = self.theme.name
        super().save(*args, **kwargs)

    @property
    def place(self) -> theme_picker.Place:
        return theme_picker.Place(self.round, self.position)

    @property
    def is_generated(self) -> bool:
        return bool(self.theme and self.theme.round.pack.dealt_digest)

    @cached_property
    def lost(self) -> str:
        """Why the theme cannot be played, or nothing if it can."""
        if self.theme is None:
            return gettext("deleted from its pack")
        pack = self.theme.round.pack
        if pack.trashed_at is not None or not pack.whole:
            return gettext("its pack is in the trash")
        gaps = list(self.theme.questions.values_list("gap", flat=True))
        if all(gaps):
            return gettext("no questions are left in it")
        return gettext("too long for a board") if len(gaps) > MOST_QUESTIONS else ""
