from django.urls import path, re_path

from rooms.views import guests, hosting, preview

CODE = r"(?P<code>[0-9]{4})"

urlpatterns = [
    path("host", hosting.choose_game, name="host"),
    re_path(rf"^host/{CODE}$", hosting.host_screen, name="host_room"),
    re_path(rf"^host/{CODE}/close$", hosting.close, name="close_room"),
    path("board", guests.ask_code, {"page": "board"}, name="board"),
    re_path(rf"^board/{CODE}$", guests.screen, {"page": "board"}, name="board_room"),
    path("join", guests.ask_code, {"page": "join"}, name="join"),
    re_path(rf"^join/{CODE}$", guests.screen, {"page": "join"}, name="join_room"),
    path("editor/questions/<int:pk>/preview", preview.question, name="question_preview"),
]
