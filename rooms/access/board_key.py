"""The key in the host's own link to the TV. A TV that has it may fetch unopened media."""

from django.utils.crypto import constant_time_compare, salted_hmac

LENGTH = 10


def board_key(code: str) -> str:
    return salted_hmac("rooms.board_key", code, algorithm="sha256").hexdigest()[:LENGTH]


def is_board_key(code: str, key: str) -> bool:
    return constant_time_compare(key, board_key(code))
