"""What a page shows its room to prove whose it is. A changed salt would void the keys in use."""

from datetime import timedelta

from django.core.signing import BadSignature, TimestampSigner
from django.utils.crypto import constant_time_compare, salted_hmac

# Room codes come round again, so an account's key cannot be good for ever.
ACCOUNT_LIFETIME = timedelta(days=2)


def tv_key(code: str) -> str:
    """In the host's own link to the TV. A TV that has it may fetch unopened media."""
    return salted_hmac("rooms.board_key", code, algorithm="sha256").hexdigest()[:10]


def is_tv_key(code: str, shown: str) -> bool:
    return constant_time_compare(shown, tv_key(code))


def admin_key(code: str) -> str:
    """For the host's own phone at a table, whose socket reads no session."""
    return salted_hmac("rooms.admin_badge", code, algorithm="sha256").hexdigest()[:20]


def is_admin_key(code: str, shown: str) -> bool:
    return constant_time_compare(shown, admin_key(code))


def account_key(code: str, account: int) -> str:
    return _account_signer(code).sign(str(account))


def account_in(code: str, shown: str) -> int | None:
    try:
        return int(_account_signer(code).unsign(shown, max_age=ACCOUNT_LIFETIME))
    except BadSignature:
        return None


def _account_signer(code: str) -> TimestampSigner:
    return TimestampSigner(salt=f"rooms.account_pass:{code}")
