"""A question and the fragments that it is made of."""

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from packs.models.base import Described, Positioned, validate_web_url
from packs.models.pack import MediaFile, Theme


class Question(Positioned, Described):
    class Kind(models.TextChoices):
        SIMPLE = "simple", _("Ordinary")
        CAT = "cat", _("Cat in the bag")
        AUCTION = "auction", _("Auction")
        NO_RISK = "no_risk", _("No risk")
        FOR_ALL = "for_all", _("For everyone")
        STAKE_ALL = "stake_all", _("For everyone, with a stake")
        OTHER = "other", _("Another type")

    class AnswerKind(models.TextChoices):
        TEXT = "text", _("Words")
        SELECT = "select", _("One of the options")
        NUMBER = "number", _("A number")
        POINT = "point", _("A point on the picture")
        CLIENT = "client", _("A mini-game")

    class Told(models.TextChoices):
        BEFORE = "before", _("Before the cat is given away")
        AFTER = "after", _("After the cat is given away")
        NO_QUESTION = "no_question", _("There is no question, just the points")

    parent_field = "theme"

    theme = models.ForeignKey(
        Theme, models.CASCADE, related_name="questions", verbose_name=_("theme")
    )
    price = models.IntegerField(_("price"), default=0)
    gap = models.BooleanField(_("empty cell"), default=False)
    kind = models.CharField(_("type"), max_length=16, choices=Kind, default=Kind.SIMPLE)
    other_kind = models.CharField(_("name of the other type"), blank=True)

    right = models.TextField(
        _("right answers"),
        blank=True,
        help_text=_("One per line. The first is shown; the others are accepted too."),
    )
    wrong = models.TextField(_("known wrong answers"), blank=True, help_text=_("One per line."))
    answer_kind = models.CharField(
        _("form of the answer"),
        max_length=16,
        choices=AnswerKind,
        default=AnswerKind.TEXT,
        help_text=_("With options, the right answer is the option's label."),
    )
    deviation = models.FloatField(
        _("tolerance"),
        default=0,
        validators=[MinValueValidator(0)],
        help_text=_("How far off a number or a point may be."),
    )
    answer_ms = models.PositiveIntegerField(_("time to answer"), default=0)

    cat_theme = models.CharField(
        _("cat's theme"), blank=True, help_text=_("Leave blank for the cell's own theme.")
    )
    cat_minimum = models.PositiveIntegerField(
        _("cat's price"),
        null=True,
        blank=True,
        help_text=_("Blank: the cell's price. 0: the round's lowest or highest."),
    )
    cat_maximum = models.PositiveIntegerField(
        _("cat's highest price"),
        null=True,
        blank=True,
        help_text=_("Fill in to let the receiver choose a price up to this one."),
    )
    cat_step = models.PositiveIntegerField(
        _("step between prices"), default=0, help_text=_("0 offers only the two ends.")
    )
    cat_may_keep = models.BooleanField(_("the opener may keep the cat"), default=False)
    cat_told = models.CharField(
        _("theme and price are told"), max_length=16, choices=Told, default=Told.BEFORE
    )

    origin = models.CharField(blank=True, editable=False)
    # Its `question_keys.key_of`, by which its copies are found; once played, as it was played.
    key = models.CharField(blank=True, editable=False, db_index=True)
    played = models.BooleanField(default=False, editable=False)

    class Meta(Positioned.Meta):
        indexes = [models.Index(fields=["theme", "position", "id"], name="questions_in_order")]
        verbose_name = _("question")
        verbose_name_plural = _("questions")

    def __str__(self) -> str:
        if self.gap:
            return gettext("Empty cell")
        return gettext("Question for %(price)s") % {"price": self.price}

    def check_cat_prices(self) -> None:
        lowest = self.price if self.cat_minimum is None else self.cat_minimum
        highest = lowest if self.cat_maximum is None else self.cat_maximum
        if self.kind == self.Kind.CAT and highest < lowest:
            raise ValidationError(_("The highest price is below the cat's price."))


class PlayedKey(models.Model):
    """Outlives its pack, so that the question is known when it is generated or imported again."""

    key = models.CharField(primary_key=True)

    def __str__(self) -> str:
        return self.key


class Item(Positioned):
    """A fragment of a question, of its answer, or of the option that `label` names."""

    class Section(models.TextChoices):
        QUESTION = "question"
        ANSWER = "answer"
        OPTION = "option"

    class Kind(models.TextChoices):
        TEXT = "text", _("Text")
        SAY = "say", _("The host's line")
        IMAGE = "image", _("Picture")
        AUDIO = "audio", _("Sound")
        VIDEO = "video", _("Video")
        HTML = "html", _("Web page")

    class Reveal(models.TextChoices):
        AT_ONCE = "", _("At once")
        BLUR = "blur", _("Out of a blur")
        ZOOM = "zoom", _("Zooming out")
        TILES = "tiles", _("Tile by tile")

    parent_field = "question"

    question = models.ForeignKey(Question, models.CASCADE, related_name="items")
    part = models.CharField(
        max_length=16, choices=Section, default=Section.QUESTION, editable=False
    )
    label = models.CharField(_("label"), blank=True)
    kind = models.CharField(_("type"), max_length=16, choices=Kind, default=Kind.TEXT)
    text = models.TextField(_("text"), blank=True)
    media = models.ForeignKey(
        MediaFile, models.SET_NULL, null=True, editable=False, related_name="items"
    )
    url = models.CharField(_("link"), blank=True, validators=[validate_web_url])
    name = models.CharField(blank=True, editable=False)
    duration_ms = models.PositiveIntegerField(_("duration"), default=0)
    with_next = models.BooleanField(_("together with the next"), default=False)
    background = models.BooleanField(_("in the background"), default=False)
    start_ms = models.PositiveIntegerField(_("start"), default=0)
    end_ms = models.PositiveIntegerField(_("end"), default=0)
    play_on = models.BooleanField(_("play on when the answer is shown"), default=False)
    # The fields of a `draft.Crop`.
    crop = models.JSONField(null=True, blank=True, editable=False)
    reveal = models.CharField(_("the picture appears"), max_length=16, choices=Reveal, blank=True)

    class Meta(Positioned.Meta):
        verbose_name = _("fragment")
        verbose_name_plural = _("fragments")

    def __str__(self) -> str:
        return str(self.get_kind_display())
