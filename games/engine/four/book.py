"""The opening book of the `bitbully-databases` package: the scores of positions with 12 discs.

A record is a big-endian signed 32-bit key, ascending through the file, and a signed byte.
"""

from importlib.util import find_spec

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from games.engine.four.position import STRIDE, WIDTH

DISCS = 12
RECORDS = 4_200_899
RECORD_BYTES = 5
KEY_SIGN = 1 << 31
ABSENT = 127

Book = NDArray[np.uint8]


def load() -> Book:
    """Mapped, not read: worker processes share the pages, and touch few of them."""
    package = find_spec("bitbully_databases")
    if package is None or not package.submodule_search_locations:
        raise ModuleNotFoundError("bitbully_databases")
    path = f"{package.submodule_search_locations[0]}/assets/book_12ply_distances.dat"
    book = np.asarray(np.memmap(path, dtype=np.uint8, mode="r"))
    if len(book) != RECORDS * RECORD_BYTES:
        raise ValueError(f"{path} is damaged")
    return book


def look_up(book: Book, yellow: int, filled: int) -> int:
    """Yellow's score, or ABSENT. Yellow must have no win at once, and a move that avoids one."""
    for mirrored in (False, True):
        value = _value(book, _key(yellow, filled, mirrored))
        if value != ABSENT:
            size = (abs(value) - 68) // 2 if value else 0
            return size if value > 0 else -size
    return ABSENT


def _key(yellow: int, filled: int, mirrored: bool) -> int:
    """Each column bottom up: 10 for Yellow, 11 for Red, then 0. One more 0 ends the key."""
    key = 0
    for index in range(WIDTH):
        disc = 1 << STRIDE * (WIDTH - 1 - index if mirrored else index)
        while filled & disc:
            key = key << 2 | (0b10 if yellow & disc else 0b11)
            disc <<= 1
        key <<= 1
    return key << 1


def _value(book: Book, key: int) -> int:
    low, high = 0, RECORDS
    while low < high:
        middle = (low + high) // 2
        start = middle * RECORD_BYTES
        found = 0
        for offset in range(4):
            found = found << 8 | int(book[start + offset])
        if found == key:
            return int(np.int8(book[start + 4]))
        # Flipping the sign bit puts unsigned keys in their signed order.
        if found ^ KEY_SIGN < key ^ KEY_SIGN:
            low = middle + 1
        else:
            high = middle
    return ABSENT


for _function in (look_up, _key, _value):
    register_jitable(_function)
