"""Signing up and in by a mailed link.

allauth's own codes work only in the browser that asked, and only for a user who already exists.
"""

import hashlib
import secrets
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from history.accounts import users
from history.accounts.models import EmailLink

LIFETIME = timedelta(minutes=30)


def send(email: str, next_url: str) -> None:
    """Raises OSError if the mail server fails. The link stays good: the letter may have left."""
    key, now = secrets.token_urlsafe(32), timezone.now()
    EmailLink.objects.filter(expires_at__lte=now).delete()
    EmailLink.objects.create(
        digest=_digest(key), email=email, next_url=next_url, expires_at=now + LIFETIME
    )
    # Never the request's Host: whoever asks for the letter could point it at their own tunnel.
    site = import_string(settings.EMAIL_LINK_SITE)()
    link = site + reverse("account_link", query={"key": key})
    letter = render_to_string("accounts/letter.txt", {"link": link})
    send_mail(_("Your sign-in link for Quiz night"), letter.strip(), None, [email])


def is_good(key: str) -> bool:
    return _good(key).exists()


@transaction.atomic
def spend(key: str) -> tuple[User, str] | None:
    """The address's user, made if need be, and the page they wanted. Their other links end too."""
    link = _good(key).first()
    if link is None:
        return None
    # On PostgreSQL the second of two presses waits here, and then finds nothing to delete.
    deleted, _by_model = EmailLink.objects.filter(email=link.email).delete()
    return (_user_at(link.email), link.next_url) if deleted else None


def _user_at(email: str) -> User:
    user = User.objects.filter(
        pk__in=EmailAddress.objects.filter(email=email, verified=True).values("user")
    ).first()
    if user is None:
        user = users.new_guest()
        user.save()
        # Not in User.email, which the admin shows.
        EmailAddress.objects.create(user=user, email=email, verified=True, primary=True)
    return user


def _good(key: str) -> QuerySet[EmailLink]:
    return EmailLink.objects.filter(digest=_digest(key), expires_at__gt=timezone.now())


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
