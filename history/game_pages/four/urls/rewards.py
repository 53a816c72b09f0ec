from django.urls import path

from history.game_pages.four.views import leaders, my_games, shop

urlpatterns = [
    path("four/leaders", leaders.leaders, name="four_leaders"),
    path("four/games", my_games.my_games, name="four_games"),
    path("four/shop", shop.browse, name="four_shop"),
    path("four/shop/buy", shop.buy, name="four_buy"),
    path("four/shop/wear", shop.wear, name="four_wear"),
]
