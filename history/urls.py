from django.urls import path

from games.engine.catalog import TABLE_GAMES
from history.game_pages.hooks import hooks_of
from history.views import host_pages, pages

urlpatterns = [
    path("characters/<slug:code>.svg", pages.portrait, name="character"),
    path("history", pages.history, name="history"),
    path("history/results.csv", pages.results_csv, name="history_csv"),
    path("history/person", pages.person, name="history_person"),
    path("history/games/<pk>", pages.game, name="history_game"),
    path("history/games/<pk>/log.csv", pages.log_csv, name="history_log_csv"),
    path("host/history/games/<pk>/delete", host_pages.delete_game, name="history_delete"),
    path("host/history/names", host_pages.merge_names, name="history_names"),
    path(
        "host/history/names/<int:pk>/separate", host_pages.separate_names, name="history_separate"
    ),
    *(url for game in TABLE_GAMES for url in hooks_of(game).urls),
]
