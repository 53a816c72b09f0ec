"""The data in `data/`, which scripts/open_data writes."""

from pathlib import Path
from typing import TypeVar

import msgspec

FOLDER = Path(__file__).parent / "data"

T = TypeVar("T")


def read(name: str, shape: type[T]) -> T:
    """By its extension: JSON that the script wrote, or TOML that is our own."""
    decode = msgspec.toml.decode if name.endswith(".toml") else msgspec.json.decode
    return decode((FOLDER / name).read_bytes(), type=shape)
