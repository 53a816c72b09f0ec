"""Lets a table's page tell the room whose account it shows, since its socket reads no session."""

from datetime import timedelta

from django.core.signing import BadSignature, TimestampSigner

# Room codes come round again, so a pass cannot be good for ever.
LIFETIME = timedelta(days=2)


def issue(code: str, account: int) -> str:
    return _signer(code).sign(str(account))


def holder(code: str, shown: str) -> int | None:
    try:
        return int(_signer(code).unsign(shown, max_age=LIFETIME))
    except BadSignature:
        return None


def _signer(code: str) -> TimestampSigner:
    return TimestampSigner(salt=f"rooms.account_pass:{code}")
