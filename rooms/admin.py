"""Open rooms. The admin reads their saves and sends commands; it never edits a save."""

from collections.abc import Iterable
from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from rooms import protocol
from rooms.consumers import remote_control
from rooms.match.match import Match
from rooms.match.roster import Person
from rooms.models import Room
from rooms.storage import store


@admin.register(Room)
class RoomAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["room_code", "game_title", "stage", "people", "last_move"]
    fields = ["game_title", "stage", "last_move"]
    search_fields = ["code"]
    ordering = ["-updated_at"]
    actions = ["end_games"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_command_permission(self, request: HttpRequest) -> bool:
        return super().has_change_permission(request)

    @admin.display(description=_("Room code"), ordering="code")
    def room_code(self, room: Room) -> str:
        return room.code

    @admin.display(description=_("Game"), ordering="title")
    def game_title(self, room: Room) -> str:
        return room.title

    @admin.display(description=_("Last move"), ordering="updated_at")
    def last_move(self, room: Room) -> str:
        return date_format(localtime(room.updated_at), "DATETIME_FORMAT")

    @admin.display(description=_("Stage"))
    def stage(self, room: Room) -> str:
        if (match := store.readable(room)) is None:
            return str(_("The save of this room cannot be read."))
        if match.underway:
            return str(_("Being played"))
        return str(_("Game over") if room.finished else _("Gathering players"))

    @admin.display(description=_("Players"), ordering="players")
    def people(self, room: Room) -> str:
        return ", ".join(person.name for person in _present(store.readable(room)))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Django's own titles and messages cannot decline “room” in Russian."""
        return super().changelist_view(request, {"title": _("Open rooms")})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        room = context["original"]
        context["title"], context["subtitle"] = _("Room %(code)s") % {"code": room.code}, None
        context["match"] = store.readable(room)
        context["people"] = _present(context["match"])
        context["may_command"] = self.has_command_permission(request)
        page: HttpResponse = super().render_change_form(request, context, *args, **kwargs)
        return page

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.command_view))
        return [
            path("<int:pk>/end/", view, name="rooms_room_end"),
            path("<int:pk>/remove/<int:number>/", view, name="rooms_room_remove"),
            *super().get_urls(),
        ]

    def command_view(
        self, request: HttpRequest, pk: int, number: int | None = None
    ) -> HttpResponse:
        """A room's `pk` changes with its game, so a stale page cannot end the next one."""
        if not self.has_command_permission(request):
            raise PermissionDenied
        room = self.get_queryset(request).filter(pk=pk).first()
        if room is None:
            gone = _("That room has been closed, or has moved on to another game.")
            self.message_user(request, gone, messages.ERROR)
            return redirect("admin:rooms_room_changelist")
        if number is None:
            self.end_games(request, [room])
        else:
            self._order(request, room, protocol.Remove(number), _("The player has been removed."))
        return redirect("admin:rooms_room_change", pk)

    @admin.action(description=_("End the game"), permissions=["command"])
    def end_games(self, request: HttpRequest, rooms: Iterable[Room]) -> None:
        for room in rooms:
            self._order(request, room, protocol.EndGame(), _("The game has been ended."))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Django would list every undo point."""
        return [f"{room.code} · {room.title}" for room in objs], {}, set(), []

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        """Without Django's transaction, whose lock on SQLite the store's thread would wait for."""
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined,no-any-return]

    def response_delete(self, request: HttpRequest, obj_display: str, obj_id: int) -> HttpResponse:
        self.message_user(request, f"{obj_display}: {_('This room is closed.')}", messages.SUCCESS)
        return redirect("admin:rooms_room_changelist")

    def delete_model(self, request: HttpRequest, obj: Room) -> None:
        async_to_sync(remote_control.close)(obj.code)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Room]) -> None:
        for room in queryset:
            self.delete_model(request, room)

    def _order(
        self, request: HttpRequest, room: Room, command: protocol.AnyCommand, done: object
    ) -> None:
        try:
            async_to_sync(remote_control.send)(room.code, command, get_language())
        except remote_control.Failed as failed:
            self.message_user(request, f"{room.code}: {failed}", messages.ERROR)
        else:
            self.log_change(request, room, str(done))
            self.message_user(request, f"{room.code}: {done}", messages.SUCCESS)


def _present(match: Match | None) -> list[Person]:
    return match.roster.present if match else []
