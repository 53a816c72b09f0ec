from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [
    path("preferans/statistics", RedirectView.as_view(url="/history"), name="preferans_statistics"),
    path("preferans/calculator", RedirectView.as_view(url="/history"), name="preferans_calculator"),
]
