"""The page that finds packs in online catalogues. Only its POSTs send anything to them.

The catalogues are imported late, because aiohttp is slow to load.
"""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from packs.catalogues.catalogue import Catalogue
from packs.draft import Refused
from packs.views.transfer.uploading import job_as_json, refusals_as_json
from packs.workers import jobs
from packs.workers.pool import Progress

MOST_CATEGORIES = 12
MOST_PAGES = 1000
FIELD = {"class": "field"}


class SearchForm(forms.Form):
    words = forms.CharField(
        label=gettext_lazy("Words in the title"),
        required=False,
        max_length=100,
        widget=forms.SearchInput(FIELD),
    )
    tag = forms.CharField(
        label=gettext_lazy("Tag"),
        required=False,
        max_length=200,
        widget=forms.TextInput(FIELD | {"list": "tags", "autocomplete": "off"}),
    )
    language = forms.ChoiceField(
        label=gettext_lazy("Language"),
        required=False,
        choices=[*settings.LANGUAGES, ("", gettext_lazy("Any language"))],
        widget=forms.Select(FIELD),
    )
    order = forms.ChoiceField(
        label=gettext_lazy("Show first"),
        choices=[("popular", gettext_lazy("Most downloaded")), ("new", gettext_lazy("Newest"))],
        widget=forms.Select(FIELD),
    )
    page = forms.IntegerField(min_value=1, max_value=MOST_PAGES)


class DrawForm(forms.Form):
    category = forms.TypedMultipleChoiceField(
        coerce=int, choices=[(number, number) for number in range(1000)]
    )
    difficulty = forms.ChoiceField(
        label=gettext_lazy("Difficulty"),
        required=False,
        choices=[
            ("", gettext_lazy("From easy to hard")),
            ("easy", gettext_lazy("Only easy")),
            ("medium", gettext_lazy("Only medium")),
            ("hard", gettext_lazy("Only hard")),
        ],
        widget=forms.Select(FIELD),
    )


@require_safe
def find_page(request: HttpRequest) -> HttpResponse:
    context = {
        "form": SearchForm(initial={"language": get_language()}),
        "sigame": Catalogue(settings.SIGAME_URL),
        "open_trivia": Catalogue(settings.OPEN_TRIVIA_URL),
    }
    return render(request, "packs/find/page.html", context)


@require_POST
@refusals_as_json
def search(request: HttpRequest) -> HttpResponse:
    from packs.catalogues import sigame

    form = SearchForm(request.POST)
    if not form.is_valid():
        raise Refused(_("This search cannot be made. Try other words."))
    return _fragment("results", form=form, results=sigame.search(**form.cleaned_data))


@require_POST
@refusals_as_json
def categories(request: HttpRequest) -> HttpResponse:
    from packs.catalogues import open_trivia

    names = open_trivia.categories()
    return _fragment("categories", form=DrawForm(), categories=names, most=MOST_CATEGORIES)


@require_http_methods(["POST", "DELETE"])
@refusals_as_json
def download(request: HttpRequest, package_id: UUID, job_id: str) -> HttpResponse:
    from packs.catalogues import sigame

    return _job(request, job_id, partial(sigame.bring_in, package_id))


@require_http_methods(["POST", "DELETE"])
@refusals_as_json
def draw(request: HttpRequest, job_id: str) -> HttpResponse:
    from packs.catalogues import open_trivia

    form = DrawForm(request.GET)
    chosen = list(dict.fromkeys(form.cleaned_data["category"])) if form.is_valid() else []
    if not 0 < len(chosen) <= MOST_CATEGORIES:
        raise Refused(_("Choose from 1 to %(most)s categories.") % {"most": MOST_CATEGORIES})
    return _job(request, job_id, partial(open_trivia.draw, chosen, form.cleaned_data["difficulty"]))


def _job(request: HttpRequest, job_id: str, bring_in: Callable[[Progress], int]) -> HttpResponse:
    """The first POST starts it, each gives `progress` until there is a `url`, and DELETE cancels.

    The page makes up the id, so that a request which it has to repeat imports only once.
    """
    key = f"find:{job_id}"
    if request.method == "DELETE":
        jobs.cancel(key)
        return JsonResponse({})
    jobs.direct(key, lambda progress: {"url": reverse("pack_report", args=[bring_in(progress)])})
    return job_as_json(key)


def _fragment(name: str, **context: Any) -> JsonResponse:
    return JsonResponse({"html": render_to_string(f"packs/find/{name}.html", context)})
