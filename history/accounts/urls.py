"""Of allauth's routes only these exist: no password reset, address list or linked accounts."""

from django.urls import path

from history.accounts.views import entrance, google, mail, profile

urlpatterns = [
    path("", profile.home, name="account_home"),
    path("sign-in", entrance.sign_in, name="account_login"),
    path("sign-up", entrance.sign_up, name="account_signup"),
    path("sign-out", entrance.sign_out, name="account_logout"),
    path("nickname", profile.nickname, name="account_nickname"),
    path("password", profile.change_password, name="account_change_password"),
    path("password/new", profile.set_password, name="account_set_password"),
    path("delete", profile.delete, name="account_delete"),
    path("email", mail.ask, name="account_ask_link"),
    path("email/sent", mail.sent, name="account_link_sent"),
    path("link", mail.follow, name="account_link"),
    path("google", google.leave, name="google_login"),
    path("google/callback", google.come_back, name="google_callback"),
]
