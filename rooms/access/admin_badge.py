"""Lets the host's own phone page tell a room whose it is, since its socket reads no session."""

from django.utils.crypto import constant_time_compare, salted_hmac


def badge(code: str) -> str:
    return salted_hmac("rooms.admin_badge", code, algorithm="sha256").hexdigest()[:20]


def is_badge(code: str, shown: str) -> bool:
    return bool(shown) and constant_time_compare(shown, badge(code))
