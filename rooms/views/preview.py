from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.quiz_setup.preview import preview
from packs import renditions
from packs.editing.nodes import find
from packs.renditions import preparing
from rooms.screens.fragments import draw
from rooms.screens.room_context import RoomContext


@require_safe
def question(request: HttpRequest, pk: int) -> HttpResponse:
    """The editor's preview, drawn by the TV's own templates."""
    row = find("question", pk)
    if row.gap:
        raise Http404
    if waiting := preparing.card(request, renditions.row_recipes(row.items.all())):
        return render(request, "packs/editor/preview_waiting.html", waiting, status=202)
    game, cards, question_cards = preview(row)
    room = RoomContext(code="", game=game, names={})
    context = {
        "cards": [draw(card, room, "tv") for card in cards],
        "question_cards": question_cards,
    }
    return render(request, f"play/{game}/pages/preview.html", context)
