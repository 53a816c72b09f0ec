"""The page of a question, with everything that it can hold."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from packs import models
from packs.admin.items import AnswerItemInline, ItemInline, OptionItemInline
from packs.admin.tree import CREDITS, BranchAdmin
from packs.fields import SecondsField
from packs.line_lists import split_lines

SUMMARY_LENGTH = 100
CAT_FIELDS = ["cat_theme", "cat_minimum", "cat_maximum", "cat_step", "cat_told", "cat_may_keep"]
RARE_FIELDS = ["answer_kind", "deviation", "answer_ms", "wrong", "other_kind"]


class QuestionForm(forms.ModelForm):  # type: ignore[type-arg]
    answer_ms = SecondsField(label=_("Seconds to answer"))

    def clean(self) -> None:
        super().clean()
        minimum = self.cleaned_data.get("cat_minimum")
        maximum = self.cleaned_data.get("cat_maximum")
        if minimum is None:
            minimum = self.cleaned_data.get("price", 0)
        if maximum is not None and maximum < minimum:
            self.add_error("cat_maximum", _("The highest price is below the cat's price."))


@admin.register(models.Question)
class QuestionAdmin(BranchAdmin):
    from_question = "pk"
    to_pack = "theme__round__pack"
    form = QuestionForm
    inlines = [ItemInline, AnswerItemInline, OptionItemInline]
    list_display = ["summary", "answer", "price", "kind", "belongs_to"]
    list_filter = ["kind", "theme__round__pack"]
    ordering = ["theme_id", "position", "pk"]
    search_fields = ["items__text", "right", "comment", "theme__name"]
    readonly_fields = ["belongs_to"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).prefetch_related("items")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        is_cat = obj and obj.kind == models.Question.Kind.CAT
        in_words = not obj or obj.answer_kind == models.Question.AnswerKind.TEXT
        return [
            (None, {"fields": ["belongs_to", ("price", "kind", "gap"), "right"]}),
            (
                _("Cat in the bag"),
                {"fields": CAT_FIELDS, "classes": [] if is_cat else ["collapse"]},
            ),
            (
                _("More about the answer"),
                {"fields": RARE_FIELDS, "classes": ["collapse"] if in_words else []},
            ),
            CREDITS,
        ]

    @admin.display(description=_("question"))
    def summary(self, question: models.Question) -> str:
        asked = [item for item in question.items.all() if item.part == models.Item.Section.QUESTION]
        text = " ".join(item.text or f"[{item}]" for item in asked)
        return Truncator(text).chars(SUMMARY_LENGTH) or str(question)

    @admin.display(description=_("answer"))
    def answer(self, question: models.Question) -> str:
        return next(iter(split_lines(question.right)), "")
