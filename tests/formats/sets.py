"""Each folder under fixtures/ holds what one version stored, and `facts.json` describes it."""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures"


def all_sets():
    return sorted(FOLDER.glob("[0-9]*"))


def facts(folder):
    return json.loads((folder / "facts.json").read_bytes())


def database(folder):
    return gzip.decompress((folder / "jeopardy.sqlite3.gz").read_bytes())
