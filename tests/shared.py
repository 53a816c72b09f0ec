"""Real packs and sheets, which are kept outside the project."""

import os
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def shared_file(name):
    path = DATA / name
    if not path.exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"needs the outside test data: {path} is absent")
    return path
