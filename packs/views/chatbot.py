"""/editor/chatbot: a prompt to copy, and a place for the reply."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from packs.editing import chatbot
from packs.editing.nodes import Node, find, page_of
from packs.models import Theme
from packs.views import pasted
from packs.views.changes import change


def page(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    """The themes go into the round `pk`, or into a new pack."""
    open_round = find("round", pk) if pk else None
    if open_round and open_round.final:
        return redirect("editor_paste", pk)
    form = chatbot.PromptForm(request.POST or request.GET or None)
    prompt = form.prompt(open_round)
    read = partial(chatbot.read, prompt=prompt, open_round=open_round)
    taken: Theme | dict[str, Any] = {"text": request.POST.get("text", "")}
    if form.is_valid():
        taken = pasted.take(request, read, partial(chatbot.add, form, open_round))
    if isinstance(taken, Theme):
        return redirect(page_of(taken))
    context = {"form": form, "prompt": prompt, "round": open_round, **taken}
    return render(request, "packs/chatbot.html", context)


@change
def mark_read(request: HttpRequest, theme: Theme) -> Node:
    return chatbot.mark_read(theme)
