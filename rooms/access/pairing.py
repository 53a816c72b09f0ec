"""One-time codes that sign the host in on a phone."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from rooms.models import Pairing

LIFETIME = timedelta(minutes=2)
# A laptop that slept through the pairing must still learn of it.
KEPT_FOR = timedelta(days=1)


def offer(user: User, code: str) -> tuple[Pairing, str]:
    """A new pairing and its token, which is kept nowhere. It replaces the room's unused ones."""
    now, token = timezone.now(), secrets.token_urlsafe(18)
    Pairing.objects.filter(Q(code=code, used=False) | Q(expires_at__lt=now - KEPT_FOR)).delete()
    pairing = Pairing.objects.create(
        digest=_digest(token), user=user, code=code, expires_at=now + LIFETIME
    )
    return pairing, token


def find(token: str) -> Pairing | None:
    return Pairing.objects.filter(digest=_digest(token)).first()


def is_open(pairing: Pairing) -> bool:
    return _if_open(pairing).exists()


def spend(pairing: Pairing) -> bool:
    """One conditional write, so that of two phones that race exactly one is told yes."""
    return _if_open(pairing).update(used=True) == 1


def _if_open(pairing: Pairing) -> QuerySet[Pairing]:
    return Pairing.objects.filter(pk=pairing.pk, used=False, expires_at__gt=timezone.now())


def _digest(token: str) -> str:
    """Keyed, so that deleting the secret key cancels these codes along with the host's link."""
    return salted_hmac("rooms.pairing", token, algorithm="sha256").hexdigest()
