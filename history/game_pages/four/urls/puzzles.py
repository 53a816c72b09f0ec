from django.urls import path

from history.game_pages.four.views import puzzles

urlpatterns = [
    path("four/puzzles", puzzles.library, name="four_puzzles"),
    path("four/puzzles/<slug:puzzle_id>", puzzles.puzzle, name="four_puzzle"),
    path("four/puzzles/<slug:puzzle_id>/answer", puzzles.answer, name="four_puzzle_answer"),
]
