from history.game_pages.four.urls import play, puzzles, review, rewards

urlpatterns = [*play.urlpatterns, *review.urlpatterns, *puzzles.urlpatterns, *rewards.urlpatterns]
