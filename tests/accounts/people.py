"""Accounts for tests. `client.force_login(account.user)` signs one in."""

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
