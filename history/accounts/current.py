"""Whose account a request comes from."""

from django.http import HttpRequest

from history.accounts.models import Account


def account_of(request: HttpRequest) -> Account | None:
    if not request.user.is_authenticated:
        return None
    return getattr(request.user, "account", None)
