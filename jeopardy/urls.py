from django.contrib import admin
from django.templatetags.static import static
from django.urls import include, path, re_path
from django.views.generic import RedirectView
from django.views.i18n import set_language

from jeopardy import media, sign_in, style_guide, views
from jeopardy.desktop import quitting
from jeopardy.rehearsal import views as rehearsal
from rooms.views import linked_media

urlpatterns = [
    path("", views.home, name="home"),
    path("style", style_guide.style, name="style"),
    path("healthz", views.health, name="health"),
    path("favicon.ico", RedirectView.as_view(url=static("img/icon.svg"))),
    path("language", set_language, name="set_language"),
    path("host/key/<key>", sign_in.with_key, name="host_key"),
    path("host/sign-in", sign_in.with_password, name="sign_in"),
    path("host/quit", quitting.quit_page, name="quit"),
    path("admin/", admin.site.urls),
    path("account/", include("history.accounts.urls")),
    path("media/rooms/<slug:match_id>/web/<slug:key>", linked_media.serve),
    re_path(r"^media/(?:packs|rooms|evening)/", media.serve),
    path("editor/packs/<int:pk>/rehearse", rehearsal.pack_page, name="rehearse_pack"),
    path("editor/games/<int:pk>/rehearse", rehearsal.game_page, name="rehearse_game"),
    path("editor/try-link", rehearsal.try_link, name="try_link"),
    path("editor/rehearsals/<slug:key>", rehearsal.run, name="run_rehearsal"),
    path("", include("rooms.urls")),
    path("", include("history.urls")),
    path("", include("games.builder.urls")),
    path("", include("packs.urls")),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error
