"""The page of a pack: its check, its rounds and its details."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy as _

from packs import models
from packs.admin.fields import check_upload, preview, save_upload
from packs.admin.tree import CREDITS, TreeAdmin, TreeInline, link
from packs.boards import MOST_THEMES
from packs.library import throw_away
from packs.workers.whole_pack import linked_problems

PROBLEMS_SHOWN = 200


class PackForm(forms.ModelForm):  # type: ignore[type-arg]
    logo_upload = forms.FileField(label=_("New logo"), required=False)
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)

    def clean_logo_upload(self) -> Any:
        upload = self.cleaned_data["logo_upload"]
        if upload and check_upload(upload, "image") != "image":
            raise ValidationError(_("A logo must be a picture."))
        return upload


class RoundInline(TreeInline):
    model = models.Round
    fields = ["name", "final", "position", "theme_links"]
    readonly_fields = ["theme_links"]
    show_change_link = True

    @admin.display(description=_("Themes"))
    def theme_links(self, row: models.Round) -> str:
        if not row.pk:
            return ""
        links = [link(theme, theme) for theme in row.themes.all()[:MOST_THEMES]]
        links.append(link(row, _("Add or reorder themes")))
        return format_html_join(" · ", "{}", zip(links))


@admin.register(models.Pack)
class PackAdmin(TreeAdmin):
    from_question = "theme__round__pack"
    to_rows = "rounds"
    form = PackForm
    inlines = [RoundInline]
    list_display = ["pack_title", "language", "question_count", "created_at"]
    list_filter = ["language"]
    search_fields = ["title", "authors", "tags", "rounds__themes__name"]
    readonly_fields = ["problems", "report", "logo_preview"]
    actions = ["export"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        played = Q(rounds__themes__questions__gap=False)
        count = Count("rounds__themes__questions", filter=played)
        rows: QuerySet[Any] = super().get_queryset(request).annotate(question_count=count)
        return rows.order_by("title", "pk")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        main = ["title", "language"]
        if obj:
            main.append("problems")
        details = ["date", "publisher", "contact", "difficulty", "restriction", "tags"]
        logo = ["logo_preview", "logo_upload", "logo_url", "remove_logo"]
        fieldsets = [
            (None, {"fields": main}),
            CREDITS,
            (_("Details and logo"), {"fields": details + logo, "classes": ["collapse"]}),
        ]
        if obj and obj.notes.exists():
            fieldsets.append((_("Import report"), {"fields": ["report"], "classes": ["collapse"]}))
        return fieldsets

    @admin.display(description=_("title"), ordering="title")
    def pack_title(self, pack: models.Pack) -> str:
        return str(pack)

    @admin.display(description=_("questions"), ordering="question_count")
    def question_count(self, pack: Any) -> int:
        return int(pack.question_count)

    @admin.display(description=_("Check"))
    def problems(self, pack: models.Pack) -> str:
        problems = linked_problems(pack)
        context = {
            "links": problems[:PROBLEMS_SHOWN],
            "more": len(problems[PROBLEMS_SHOWN:]),
            "playable": not any(problem.error for problem, _link in problems),
        }
        return render_to_string("admin/packs/problems.html", context)

    @admin.display(description=_("Notes"))
    def report(self, pack: models.Pack) -> str:
        return "\n".join(note.message for note in pack.notes.all())

    @admin.display(description=_("Logo"))
    def logo_preview(self, pack: models.Pack) -> str:
        return preview("image", pack.logo, pack.logo_name)

    @admin.action(description=_("Export the selected packs"), permissions=["view"])
    def export(self, request: HttpRequest, queryset: QuerySet[Any]) -> HttpResponse:
        # The formats are slow to import, and every start loads the admin.
        from packs import exporting

        if len(queryset) == 1:
            return redirect("pack_export", queryset[0].pk)
        context = {
            **self.admin_site.each_context(request),
            "title": _("Export the selected packs"),
            "packs": queryset,
            "extensions": [extension.removeprefix(".") for extension in exporting.FORMATS],
        }
        return render(request, "admin/packs/export.html", context)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if form.cleaned_data["remove_logo"]:
            obj.logo_url = ""
        if form.cleaned_data["remove_logo"] or "logo_url" in form.changed_data:
            obj.logo = None
            obj.logo_name = ""
        obj.save()
        if upload := form.cleaned_data["logo_upload"]:
            obj.logo = save_upload(upload, "image", obj)
            obj.logo_name = upload.name
            obj.logo_url = ""
            obj.save()

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        # The admin holds one transaction over the whole request.
        transaction.on_commit(partial(throw_away, obj))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for pack in queryset:
            self.delete_model(request, pack)
