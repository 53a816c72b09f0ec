"""Writes a set of fixtures, with the product itself in a scratch data folder."""

import os
import shutil
import tempfile
from argparse import ArgumentParser
from pathlib import Path

import django

from tests.formats.sets import FOLDER, all_sets


def main():
    parser = ArgumentParser(prog="scripts/fixtures")
    parser.add_argument(
        "--replace", action="store_true", help="rewrite the newest set, if no release has it"
    )
    replace, sets = parser.parse_args().replace, all_sets()
    target = sets[-1] if replace and sets else FOLDER / f"{len(sets) + 1:03}"

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    for name in ("TEST_DATABASE_URL", "JEOPARDY_SECRET_KEY"):
        os.environ.pop(name, None)
    django.setup()
    from tests.formats.writing import write_set

    with tempfile.TemporaryDirectory() as folder:
        write_set(Path(folder))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder, target)
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
