from django.urls import path

from history.game_pages.four.views import review

urlpatterns = [
    path("four/review", review.ask, name="four_review_form"),
    path("four/review/<str:moves>", review.review, name="four_review"),
    path("four/review/<str:moves>/analysis", review.progress, name="four_analysis"),
]
