"""What every page of a pack shares: the way up the tree, search and deleting."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.db import models as db
from django.db.models import Q, QuerySet
from django.forms import Textarea
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from packs import models
from packs.admin import kept_files
from packs.admin.fields import convert_uploads
from packs.admin.merging import MergingAdmin
from packs.deleting import delete_unused_files
from packs.editing.bookkeeping import after_edit
from packs.editing.nodes import pack_of, page_of
from packs.library import keep_in_trash
from packs.models.base import Positioned
from packs.searching import containing

# Django takes no form of more than 1,000 fields.
MOST_ROWS = 100
SHORT_TEXTAREAS: Any = {db.TextField: {"widget": Textarea(attrs={"rows": 3, "cols": 60})}}
CREDITS: Any = (
    _("Comments, authors and sources"),
    {"fields": ["comment", "host_comment", "authors", "sources"], "classes": ["collapse"]},
)


def change_url(row: db.Model) -> str:
    return reverse(f"admin:packs_{row._meta.model_name}_change", args=[row.pk])


def link(row: db.Model, text: object) -> str:
    return format_html('<a href="{}">{}</a>', change_url(row), text)


def ancestors(row: db.Model) -> Iterator[Any]:
    """From the parent up to the pack."""
    while isinstance(row, Positioned):
        row = getattr(row, row.parent_field)
        yield row


class TreeInline(admin.TabularInline):  # type: ignore[type-arg]
    extra = 0
    formfield_overrides = SHORT_TEXTAREAS


class TreeAdmin(MergingAdmin):
    formfield_overrides = SHORT_TEXTAREAS
    # From a question to the row that this page edits.
    from_question: str
    # From that row to those listed on its page.
    to_rows = ""

    class Media:
        css = {"all": ["css/admin.css"]}

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # Before the admin opens its transaction, which would stall every room meanwhile.
        convert_uploads(request)
        kept_files.bring_back(request)
        response = super().changeform_view(request, *args, **kwargs)
        kept_files.keep(request, response)
        return response

    def get_inlines(self, request: HttpRequest, obj: Any) -> Any:
        return [] if self._has_too_many_rows(obj) else super().get_inlines(request, obj)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        row = self.get_object(request, object_id)
        if request.method == "GET" and row and self._has_too_many_rows(row):
            text = _("There are too many rows to list here. Open them in the editor.")
            messages.warning(request, format_html('<a href="{}">{}</a>', page_of(row), text))
        return super().change_view(request, object_id, *args, **kwargs)

    def _has_too_many_rows(self, row: Any) -> bool:
        if not (row and row.pk and self.to_rows):
            return False
        return bool(getattr(row, self.to_rows).count() > MOST_ROWS)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        for word in search_term.split():
            found = Q()
            for field in self.get_search_fields(request):
                matches = self.model.objects.filter(containing(word, field))
                found |= Q(pk__in=matches.values("pk"))
            queryset = queryset.filter(found)
        return queryset, False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Counts the questions, where Django would list every row below."""
        ids = [row.pk for row in objs]
        questions = models.Question.objects.filter(**{f"{self.from_question}__in": ids})
        counts = {
            self.opts.verbose_name_plural: len(objs),
            models.Question._meta.verbose_name_plural: questions.count(),
        }
        return [str(row) for row in objs], counts, set(), []

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        for deleted in formset.deleted_forms:
            if deleted.instance.pk:
                keep_in_trash(deleted.instance)
        super().save_formset(request, form, formset, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        pack = pack_of(form.instance)
        delete_unused_files(pack)
        shows_questions = isinstance(form.instance, models.Question | models.Theme)
        after_edit(pack, Q(**{self.from_question: form.instance.pk}) if shows_questions else None)


class BranchAdmin(TreeAdmin):
    """A round, theme or question. It is added on its parent's page, and saving returns there."""

    to_pack: str

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows = super().get_queryset(request).select_related(self.to_pack)
        return rows.filter(**{f"{self.to_pack}__in": models.Pack.objects.all()})

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("Belongs to"))
    def belongs_to(self, row: db.Model) -> str:
        links = [(link(parent, parent),) for parent in ancestors(row)]
        return format_html_join(" · ", "{}", reversed(links))

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> HttpResponseRedirect:
        return HttpResponseRedirect(change_url(next(ancestors(obj))))

    def delete_view(self, request: HttpRequest, object_id: str, *args: Any, **kw: Any) -> Any:
        row = self.get_object(request, object_id)
        response: HttpResponse = super().delete_view(request, object_id, *args, **kw)
        if row and isinstance(response, HttpResponseRedirect):
            return HttpResponseRedirect(change_url(next(ancestors(row))))
        return response

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        packs = list(models.Pack.objects.filter(pk__in=queryset.values(self.to_pack)))
        for row in queryset:
            keep_in_trash(row)
        queryset.delete()
        for pack in packs:
            delete_unused_files(pack)
