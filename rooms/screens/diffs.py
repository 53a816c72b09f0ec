"""A changed fragment as it travels: whole, or as one edit of what the screen already has."""

from msgspec.json import encode

WORTH_AN_EDIT = 40


def change(old: str, new: str) -> tuple[bool, str]:
    """Whether it is an edit, and its JSON. An edit keeps so many characters at each end."""
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    if start + end < WORTH_AN_EDIT:
        return False, encode(new).decode()
    return True, encode((start, new[start : len(new) - end], end)).decode()


def _alike(first: str, second: str) -> int:
    """The length of their common beginning. Halving keeps the comparing inside C."""
    known, most = 0, min(len(first), len(second))
    while known < most:
        middle = (known + most + 1) // 2
        if first[known:middle] == second[known:middle]:
            known = middle
        else:
            most = middle - 1
    return known
