"""The fragments of a question, of its answer and of its options."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from packs import draft, models
from packs.admin.fields import check_upload, preview, save_upload, upload_hint
from packs.admin.tree import SHORT_TEXTAREAS
from packs.editing.nodes import pack_of
from packs.fields import SecondsField


class ItemForm(forms.ModelForm):  # type: ignore[type-arg]
    part: ClassVar[str] = models.Item.Section.QUESTION

    upload = forms.FileField(
        label=_("New file"), required=False, help_text=lazy(upload_hint, str)()
    )
    duration_ms = SecondsField(label=_("Seconds"))

    def clean_upload(self) -> Any:
        upload = self.cleaned_data["upload"]
        if upload:
            self.upload_kind = check_upload(upload, self.cleaned_data.get("kind", "text"))
        return upload

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if self.errors or data["upload"]:
            return
        if data["kind"] in draft.WORDS and data["url"]:
            raise ValidationError(_("Choose the type of what the link leads to."))
        if data["kind"] not in draft.WORDS and data["text"]:
            raise ValidationError(_("Text needs a fragment of its own. Add another one for it."))

    def save(self, commit: bool = True) -> Any:
        item = self.instance
        item.part = self.part
        if upload := self.cleaned_data["upload"]:
            self._attach(upload)
        elif item.kind in draft.WORDS or (item.url and "url" in self.changed_data):
            item.media = None
            item.name = ""
        return super().save(commit)

    def _attach(self, upload: Any) -> None:
        item = self.instance
        target = item
        if item.text:
            # Text and a file in one row are meant to be shown together, which takes two fragments.
            target = models.Item(question=item.question, part=item.part, label=item.label)
            target.with_next = item.with_next
            item.kind = item.kind if item.kind in draft.WORDS else models.Item.Kind.TEXT
            item.with_next = True
            item.media = None
            item.name = ""
            item.save()
            target.position = item.position
        item.url = ""
        target.start_ms, target.end_ms, target.crop = 0, 0, None
        target.kind = self.upload_kind
        target.name = upload.name
        target.media = save_upload(upload, self.upload_kind, pack_of(item))
        target.save()


class AnswerItemForm(ItemForm):
    part = models.Item.Section.ANSWER


class OptionItemForm(ItemForm):
    part = models.Item.Section.OPTION

    label = forms.CharField(label=_("Label"), widget=forms.TextInput(attrs={"size": 3}))


class ItemInline(admin.StackedInline):  # type: ignore[type-arg]
    model = models.Item
    extra = 0
    formfield_overrides = SHORT_TEXTAREAS
    form: type[ItemForm] = ItemForm
    fields: ClassVar[Any] = [
        ("kind", "text"),
        ("upload", "url", "file_preview"),
        ("position", "duration_ms", "with_next", "background"),
    ]
    readonly_fields = ["file_preview"]
    verbose_name_plural = _("The question: text, pictures, sound and video, in order")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(part=self.form.part).select_related("media")

    @admin.display(description=_("File"))
    def file_preview(self, item: models.Item) -> str:
        return preview(item.kind, item.media, item.name)


class AnswerItemInline(ItemInline):
    form = AnswerItemForm
    verbose_name_plural = _("Shown with the answer")


class OptionItemInline(ItemInline):
    form = OptionItemForm
    fields = ["label", *ItemInline.fields]
    verbose_name = _("option")
    verbose_name_plural = _("Options to choose from, labelled A, B, C…")
