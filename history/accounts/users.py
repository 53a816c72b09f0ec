"""The Django user behind an account."""

import secrets

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser, User

from history.accounts import nicknames
from history.accounts.models import Account


def new_guest() -> User:
    """Not saved yet. Its name is random, so nothing that a guest types can name a host."""
    user = User(username=f"guest-{secrets.token_hex(8)}")
    user.set_unusable_password()
    return user


def is_host(user: AbstractBaseUser | AnonymousUser) -> bool:
    return isinstance(user, User) and (user.is_staff or user.is_superuser)


def username_for(nickname: str) -> str:
    """For a host's nickname, as for an unknown one, a name that no user can have."""
    key = nicknames.key(nickname)
    account = Account.objects.select_related("user").filter(key=key).first()
    return account.user.username if account and not is_host(account.user) else f"?{key}"


def remove(user: User) -> None:
    """A host loses the nickname and what it earned, and stays the host."""
    if is_host(user):
        Account.objects.filter(user=user).delete()
    else:
        user.delete()
