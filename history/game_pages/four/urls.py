from django.urls import path

from history.game_pages.four.views import play, play_solo, puzzles, ratings, review, shop

urlpatterns = [
    path("four", play.front, name="four"),
    path("four/play", play.start, name="four_start"),
    path("four/play/<slug:pk>", play_solo.play, name="four_solo"),
    path("four/games/<slug:pk>/ending", play.table_ending, name="four_table_ending"),
    path("four/review", review.ask, name="four_review_form"),
    path("four/review/<str:moves>", review.review, name="four_review"),
    path("four/review/<str:moves>/analysis", review.progress, name="four_analysis"),
    path("four/puzzles", puzzles.library, name="four_puzzles"),
    path("four/puzzles/<slug:puzzle_id>", puzzles.puzzle, name="four_puzzle"),
    path("four/puzzles/<slug:puzzle_id>/answer", puzzles.answer, name="four_puzzle_answer"),
    path("four/leaders", ratings.leaders, name="four_leaders"),
    path("four/games", ratings.my_games, name="four_games"),
    path("four/shop", shop.browse, name="four_shop"),
    path("four/shop/buy", shop.buy, name="four_buy"),
    path("four/shop/wear", shop.wear, name="four_wear"),
]
