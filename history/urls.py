from django.urls import path

from games.engine.catalog import TABLE_GAMES
from history.game_pages.hooks import hooks_of
from history.views import host_pages, host_seasons, pages, record_pages, seasons

urlpatterns = [
    path("characters/<slug:code>.svg", pages.portrait, name="character"),
    path("history", pages.history, name="history"),
    path("history/results.csv", pages.results_csv, name="history_csv"),
    path("history/person", pages.person, name="history_person"),
    path("history/games/<pk>", record_pages.game, name="history_game"),
    path("history/games/<pk>/log.csv", record_pages.log_csv, name="history_log_csv"),
    path("history/games/<pk>/questions.csv", record_pages.questions_csv, name="history_questions"),
    path("history/games/<pk>/lines/<int:number>", record_pages.line, name="history_line"),
    path("history/games/<pk>/print", record_pages.printout, name="history_print"),
    path("history/seasons/<int:pk>", seasons.season, name="season"),
    path("history/seasons/<int:pk>/print", seasons.printout, name="season_print"),
    path("history/seasons/<int:pk>/table.csv", seasons.table_csv, name="season_csv"),
    # Short, since it is typed with a TV's remote control.
    path("season/<int:pk>", seasons.tv, name="season_tv"),
    path("host/history/seasons/new", host_seasons.edit, name="season_new"),
    path("host/history/seasons/<int:pk>", host_seasons.edit, name="season_edit"),
    path("host/history/seasons/<int:pk>/games", host_seasons.games, name="season_games"),
    path("host/history/seasons/<int:pk>/delete", host_seasons.delete, name="season_delete"),
    path("host/history/games/<pk>/delete", host_pages.delete_game, name="history_delete"),
    path("host/history/names", host_pages.merge_names, name="history_names"),
    path(
        "host/history/names/<int:pk>/separate", host_pages.separate_names, name="history_separate"
    ),
    *(url for game in TABLE_GAMES for url in hooks_of(game).urls),
]
