from django.urls import path

from games.builder import views

PLACE = "games/<int:pk>/rounds/<int:number>/themes/<int:position>"

urlpatterns = [
    path("games", views.shelf, name="games"),
    path("games/new", views.create, name="new_game"),
    path("games/<int:pk>", views.builder, name="game"),
    path("games/<int:pk>/rename", views.rename, name="rename_game"),
    path("games/<int:pk>/change", views.change, name="change_game"),
    path("games/<int:pk>/redeal", views.redeal, name="redeal_game"),
    path("games/<int:pk>/repair", views.repair, name="repair_game"),
    path("games/<int:pk>/delete", views.delete, name="delete_game"),
    path(f"{PLACE}/choose", views.choose, name="choose_theme"),
    path(f"{PLACE}/swap", views.swap, name="swap_theme"),
]
