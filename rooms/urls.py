from django.urls import path, re_path

from rooms.telegram import views as telegram
from rooms.views import evening_files, game_pages, guests, hosting, pairing, preview, tables, trash

CODE = r"(?P<code>[0-9]{4})"
PK = r"(?P<pk>[0-9]{1,18})"

urlpatterns = [
    path("host", hosting.choose_game, name="host"),
    path("host/packs", hosting.packs, name="host_packs"),
    re_path(rf"^host/{CODE}$", hosting.host_screen, name="host_room"),
    re_path(rf"^host/{CODE}/close$", hosting.close, name="close_room"),
    re_path(rf"^host/{CODE}/pairings$", pairing.offer, name="offer_pairing"),
    re_path(rf"^host/{CODE}/pairings/{PK}$", pairing.progress, name="pairing_progress"),
    re_path(rf"^host/{CODE}/tv$", pairing.laptop_tv, name="laptop_tv"),
    path("host/tables/close", hosting.close_deserted_tables, name="close_deserted_tables"),
    path("host/trash", trash.page, name="trash"),
    path("host/trash/empty", trash.empty, name="empty_trash"),
    re_path(rf"^host/trash/rooms/{PK}/restore$", trash.restore_room, name="restore_room"),
    re_path(rf"^host/trash/rooms/{PK}/erase$", trash.erase_room, name="erase_room"),
    re_path(rf"^host/trash/saved/{PK}/restore$", trash.restore_saved_game, name="restore_saved"),
    re_path(rf"^host/trash/saved/{PK}/erase$", trash.erase_saved_game, name="erase_saved"),
    path("host/trash/games/<pk>/restore", trash.restore_game, name="restore_game"),
    path("host/trash/games/<pk>/erase", trash.erase_game, name="erase_game"),
    path("host/pair/<token>", pairing.accept, name="pair"),
    path("board", guests.ask_code, {"page": "tv"}, name="tv"),
    re_path(rf"^board/{CODE}$", guests.screen, {"page": "tv"}, name="tv_room"),
    re_path(rf"^board/{CODE}/scores$", guests.stream, name="stream_scores"),
    path("join", guests.ask_code, {"page": "join"}, name="join"),
    re_path(rf"^join/{CODE}$", guests.screen, {"page": "join"}, name="join_room"),
    path("tables", tables.tables, name="tables"),
    path("tables/<slug:game>/new", tables.new_table, name="new_table"),
    path("tables/<slug:game>/rules", tables.rules, name="table_rules"),
    re_path(rf"^tables/{CODE}/statistics$", game_pages.statistics, name="table_statistics"),
    re_path(rf"^tables/{CODE}/leaving$", tables.leaving, name="table_leaving"),
    path("history/games/<pk>/sheet", game_pages.kept_sheet, name="history_sheet"),
    path("telegram", telegram.entrance, name="telegram"),
    path("telegram/sign-in", telegram.sign_in, name="telegram_sign_in"),
    path("telegram/left", telegram.farewell, name="telegram_left"),
    path("telegram/tables/<slug:key>", telegram.table, name="telegram_table"),
    re_path(rf"^host/{CODE}/telegram$", telegram.invite, name="telegram_invite"),
    re_path(
        r"^editor/uploads/(?P<upload_id>[0-9a-f]{32})/evening/(?P<kind>image|audio)$",
        evening_files.take,
    ),
    path("editor/questions/<int:pk>/preview", preview.question, name="question_preview"),
]
