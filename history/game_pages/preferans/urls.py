from django.urls import path

from history.game_pages.preferans.views import calculator, statistics

urlpatterns = [
    path("preferans/statistics", statistics.statistics, name="preferans_statistics"),
    path("preferans/calculator", calculator.calculator, name="preferans_calculator"),
]
