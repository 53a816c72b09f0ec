"""Getting media ready behind a progress bar, for a page that cannot go on without it."""

import hashlib
import math
from collections.abc import Iterable
from functools import partial
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from packs import models, renditions
from packs.renditions import sweeping
from packs.renditions.recipes import Recipe
from packs.workers import jobs

# A few cuts are made in this time, and then the host sees no progress bar.
TIMEOUT_SECONDS = 2


def start(recipes: Iterable[Recipe], *, followed: bool) -> str:
    """The id of a job for a page to follow, or nothing once all is ready.

    Unless it will be `followed`, this waits for the end, and gives only a failed job's id.
    """
    recipes = list(recipes)
    if not (unmade := renditions.unmade(recipes)):
        return ""
    sweeping.remove_old_cuts({recipe.file for recipe in unmade if recipe.partial})
    job_id = hashlib.sha256(msgspec.json.encode(recipes)).hexdigest()[:32]
    jobs.forget(key(job_id))
    jobs.direct(key(job_id), partial(renditions.make, unmade, wanted=_is_wanted))
    job = jobs.wait(key(job_id), TIMEOUT_SECONDS if followed else math.inf)
    # A cut was replaced meanwhile: the page asks again, and so gets a bar for the new one.
    outdated = followed and renditions.unmade(unmade)
    return "" if job and job.ended and not job.refusal and not outdated else job_id


def _is_wanted(recipe: Recipe) -> bool:
    """False for a cut or a crop that the host has replaced."""
    items = models.Item.objects.filter(media__path=recipe.file)
    return not recipe.partial or recipe in renditions.row_recipes(items)


def key(job_id: str) -> str:
    return f"prepare:{job_id}"


def recipes_of(pack: models.Pack) -> list[Recipe]:
    return renditions.row_recipes(models.Item.objects.filter(question__theme__round__pack=pack))


def recipes_of_themes(themes: Iterable[int]) -> list[Recipe]:
    return renditions.row_recipes(models.Item.objects.filter(question__theme__in=themes))


def card(request: HttpRequest, recipes: Iterable[Recipe]) -> dict[str, Any]:
    """The context of packs/preparing_card.html, which repeats the request once all is ready."""
    # A script or a download manager cannot follow a progress bar, and waits for the real answer.
    in_browser = "text/html" in request.headers.get("Accept", "")
    if not (job_id := start(recipes, followed=in_browser)):
        return {}
    asked = request.POST if request.method == "POST" else request.GET
    return {"preparing": job_id, "fields": list(asked.lists())}


def waiting_page(
    request: HttpRequest, recipes: Iterable[Recipe], back: str = "", **overrides: Any
) -> HttpResponse | None:
    """That card on a page of its own, if there is anything to wait for. Cancelling leads `back`."""
    if not (context := card(request, recipes)):
        return None
    return render(request, "packs/preparing.html", context | {"back": back} | overrides, status=202)
