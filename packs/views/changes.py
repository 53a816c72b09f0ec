"""The editor's changes. Each answers with the page to show next, or with why it was refused."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.core.exceptions import BadRequest, ValidationError
from django.db import DatabaseError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from packs import library
from packs.draft import Refused
from packs.editing import adding, arranging, autosave, dropping, fragments
from packs.editing.bookkeeping import after_edit
from packs.editing.nodes import Node, find, level_of, pack_of, page_of, parent_of
from packs.editing.siblings import earlier
from packs.models import Item, Pack, Question, Round


class PlaceForm(forms.Form):
    parent = forms.IntegerField(required=False)
    index = forms.IntegerField(min_value=-1, max_value=1_000_000)


class OptionForm(forms.Form):
    item = forms.IntegerField()


class FragmentForm(forms.Form):
    part = forms.ChoiceField(choices=Item.Section.choices)
    label = forms.CharField(required=False, max_length=100)
    kind = forms.ChoiceField(choices=Item.Kind.choices, required=False)
    upload = forms.CharField(required=False)


def change(view: Callable[..., Node | HttpResponse]) -> Callable[..., HttpResponse]:
    @require_POST
    @wraps(view)
    def answer(request: HttpRequest, level: str, pk: int) -> HttpResponse:
        try:
            node = find(level, pk)
            pack, changed = pack_of(node), _question_of(node)
            outcome = view(request, node)
            after_edit(pack, changed)
        except Refused as refusal:
            return JsonResponse({"message": str(refusal)}, status=422)
        except ValidationError as error:
            return JsonResponse({"message": " ".join(error.messages)}, status=422)
        except DatabaseError as error:
            message = _("The pack could not be saved: %(cause)s.") % {"cause": error}
            return JsonResponse({"message": message}, status=503)
        if isinstance(outcome, HttpResponse):
            return outcome
        return JsonResponse(
            {"page": page_of(outcome), "focus": f"{level_of(outcome)}-{outcome.pk}"}
        )

    return answer


@change
def save(request: HttpRequest, node: Node) -> HttpResponse:
    name, typed, seen = (request.POST.get(key, "") for key in ("field", "value", "seen"))
    try:
        autosave.save_field(node, name, typed, seen)
    except autosave.Conflict:
        theirs = {"theirs": autosave.shown_value(node, name), "stamp": autosave.stamp(node, name)}
        return JsonResponse({**theirs, "inWords": autosave.in_words(node, name)}, status=409)
    return JsonResponse({"stamp": autosave.stamp(node, name)})


@change
def add_child(request: HttpRequest, node: Any) -> Node:
    if isinstance(node, Pack):
        return adding.add_round(node, final="final" in request.POST)
    return adding.add_theme(node) if isinstance(node, Round) else adding.add_question(node)


@change
def move(request: HttpRequest, node: Any) -> Any:
    place = _cleaned(PlaceForm(request.POST))
    parent = parent_of(node)
    if place["parent"] is not None and not isinstance(node, Item):
        parent = find(level_of(parent), place["parent"])
    if pack_of(parent) != pack_of(node):
        raise BadRequest
    arranging.move(node, parent, place["index"])
    return node


@change
def remove(request: HttpRequest, node: Any) -> Node:
    if "blank" in request.POST and isinstance(node, Item) and (node.text or node.media_id):
        raise Refused(_("This fragment is no longer empty. Look at it before you remove it."))
    # The pack's own page shows its first round, which may be far away.
    stays = (isinstance(node, Round) and earlier(node).first()) or parent_of(node)
    library.keep_in_trash(node)
    arranging.remove(node)
    return stays


@change
def add_fragment(request: HttpRequest, question: Any) -> Any:
    asked = _cleaned(FragmentForm(request.POST))
    if asked["upload"]:
        return fragments.attach(question, asked["upload"], asked["part"], asked["label"])
    if asked["part"] == Item.Section.OPTION and not asked["label"]:
        return fragments.add_option(question)
    kind = asked["kind"] or Item.Kind.TEXT
    return question.items.create(part=asked["part"], kind=kind, label=asked["label"])


@change
def add_from_file(request: HttpRequest, place: Any) -> HttpResponse:
    """The reply tells where the next file of the same drop goes."""
    upload, numbered = request.POST.get("upload", ""), request.POST.get("numbered") == "true"
    try:
        question = dropping.question_from_file(place, upload, numbered=numbered)
    except dropping.RoundFull as refusal:
        return JsonResponse({"message": str(refusal), "full": True}, status=422)
    return JsonResponse({"next": reverse("editor_fill", args=["theme", question.theme_id])})


@change
def remove_option(request: HttpRequest, question: Any) -> Any:
    """It is named by a fragment, since the letters move up when another tab removes one."""
    item = get_object_or_404(question.items, pk=_cleaned(OptionForm(request.POST))["item"])
    fragments.remove_option(question, item.label)
    return question


@change
def replace_file(request: HttpRequest, item: Any) -> Any:
    fragments.replace_file(item, request.POST.get("upload", ""))
    return item


def _question_of(node: Node) -> Q | None:
    question = node.question if isinstance(node, Item) else node
    return Q(pk=question.pk) if isinstance(question, Question) else None


def _cleaned(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        raise BadRequest
    return form.cleaned_data
