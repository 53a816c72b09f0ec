from django.urls import path

from history.game_pages.four.views import play, play_solo

urlpatterns = [
    path("four", play.front, name="four"),
    path("four/play", play.start, name="four_start"),
    path("four/play/<slug:pk>", play_solo.play, name="four_solo"),
    path("four/games/<slug:pk>/ending", play.table_ending, name="four_table_ending"),
]
