"""The pages of a round and of a theme, where plain questions are typed straight in."""

from copy import copy
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from packs import boards, models
from packs.admin.tree import CREDITS, BranchAdmin, TreeInline, link


class ThemeInline(TreeInline):
    model = models.Theme
    fields = ["name", "position", "question_link"]
    readonly_fields = ["question_link"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        count = Count("questions", filter=Q(questions__gap=False))
        rows: QuerySet[Any] = super().get_queryset(request).annotate(question_count=count)
        return rows.order_by("position", "pk")

    @admin.display(description=_("Questions"))
    def question_link(self, theme: Any) -> str:
        if not theme.pk:
            return ""
        count = getattr(theme, "question_count", 0)
        if not count:
            return link(theme, _("Add questions"))
        text = ngettext("Edit %(count)s question", "Edit %(count)s questions", count)
        return link(theme, text % {"count": count})


@admin.register(models.Round)
class RoundAdmin(BranchAdmin):
    from_question = "theme__round"
    to_pack = "pack"
    to_rows = "themes"
    inlines = [ThemeInline]
    list_display = ["__str__", "belongs_to", "final"]
    ordering = ["pack_id", "position", "pk"]
    search_fields = ["name", "pack__title"]
    readonly_fields = ["belongs_to"]
    fieldsets = [(None, {"fields": ["belongs_to", "name", "final"]}), CREDITS]


def first_text(question: models.Question) -> models.Item | None:
    if not question.pk:
        return None
    asked = (item for item in question.items.all() if item.part == models.Item.Section.QUESTION)
    return next((item for item in asked if item.kind == models.Item.Kind.TEXT), None)


class QuickQuestionForm(forms.ModelForm):  # type: ignore[type-arg]
    """`text` stands for the question's first text fragment."""

    text = forms.CharField(
        label=_("Question"), required=False, widget=forms.Textarea(attrs={"rows": 3, "cols": 60})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if item := first_text(self.instance):
            self.initial["text"] = item.text

    def clean(self) -> None:
        super().clean()
        cat = copy(self.instance)
        cat.price, cat.kind = self.cleaned_data.get("price", 0), self.cleaned_data.get("kind")
        if "price" in self.changed_data:
            cat.check_cat_prices()

    def save(self, commit: bool = True) -> Any:
        question = super().save(commit)
        if "text" in self.changed_data:
            self._save_text(question, self.cleaned_data["text"])
        return question

    def _save_text(self, question: models.Question, text: str) -> None:
        item = first_text(question)
        if item and text:
            item.text = text
            item.save()
        elif item:
            item.delete()
        elif text:
            question.items.create(text=text)


class QuestionInline(TreeInline):
    model = models.Question
    form = QuickQuestionForm
    fields = ["price", "text", "right", "kind", "gap", "position", "details"]
    readonly_fields = ["details"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).prefetch_related("items")

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        if obj is None or obj.questions.exists():
            return 0
        return 1 if obj.round.final else boards.USUAL_QUESTIONS

    @admin.display(description=_("More"))
    def details(self, question: models.Question) -> str:
        if not question.pk:
            return ""
        count = len(question.items.all()) - bool(first_text(question))
        if not count:
            return link(question, _("Media and details"))
        text = ngettext("%(count)s more fragment", "%(count)s more fragments", count)
        return link(question, text % {"count": count})


@admin.register(models.Theme)
class ThemeAdmin(BranchAdmin):
    from_question = "theme"
    to_pack = "round__pack"
    to_rows = "questions"
    inlines = [QuestionInline]
    list_display = ["__str__", "belongs_to"]
    list_filter = ["round__pack"]
    ordering = ["round__pack_id", "round__position", "round_id", "position", "pk"]
    search_fields = ["name", "comment", "round__pack__title"]
    readonly_fields = ["belongs_to"]
    fieldsets = [(None, {"fields": ["belongs_to", "name"]}), CREDITS]
