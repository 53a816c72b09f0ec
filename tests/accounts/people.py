"""Accounts for tests. `client.force_login(account.user)` signs one in."""

import re

from history.accounts import users
from history.accounts.models import Account

PASSWORD = "seven red herrings"


def make_account(nickname, password=None):
    """With no password unless asked, since hashing one is slow."""
    user = users.new_guest()
    if password:
        user.set_password(password)
    user.save()
    return Account.objects.create(user=user, nickname=nickname)


def sign_up(client, nickname, password=PASSWORD, **more):
    return client.post("/account/sign-up", {"username": nickname, "password1": password, **more})


def sign_in(client, nickname, password=PASSWORD, **request):
    return client.post("/account/sign-in", {"login": nickname, "password": password}, **request)


def nickname_of(client):
    """Who the account's page says this browser is, if anyone."""
    page = client.get("/account/")
    return page.context["account"].nickname if page.status_code == 200 else None


def link_in(letter):
    return re.search(r"http\S+", letter.body)[0]
