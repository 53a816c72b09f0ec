from django.urls import path

from history.four.views import puzzles

urlpatterns = [
    path("four/puzzles", puzzles.library, name="four_puzzles"),
]
