"""Captures the tour: see `scripts/screenshots --help`."""

from argparse import ArgumentParser
from collections import defaultdict
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from tests.browser.party import chromium
from tests.browser.tour import groups, no_host, pages, quiz, ways
from tests.browser.tour.sheets import write_sheets
from tests.browser.tour.walk import LOCALES, SIZES, Variant, at_each_size, tour_server, touring

EVENINGS = {"quiz": quiz, "groups": groups, "no-host": no_host, "ways": ways}
WIDTHS = sorted({size["width"] for sizes in SIZES.values() for size in sizes})


def parse_arguments():
    parser = ArgumentParser(
        prog="scripts/screenshots",
        description="Capture every phase and page. A filter that is left out lets all through.",
    )
    default = Path(gettempdir(), "jeopardy-screenshots")
    parser.add_argument("folder", nargs="?", type=Path, default=default, help=f"default: {default}")
    for flag, choices in {
        "--evening": list(EVENINGS),
        "--language": list(LOCALES),
        "--players": [3, 40],
        "--text": ["short", "long"],
        "--screen": list(SIZES),
        "--width": WIDTHS,
    }.items():
        parser.add_argument(
            flag, nargs="+", type=type(choices[0]), choices=choices, default=choices
        )
    parser.add_argument(
        "--stop", nargs="+", default=[""], metavar="WORD", help="stops with a WORD in their name"
    )
    return parser.parse_args()


def stops(tour, evening, screens):
    if set(screens) - {"page"}:
        yield from EVENINGS[evening].stops(tour)
    if "page" in screens and evening == "quiz":
        yield from pages.stops(tour)


def capture(tour, evening, folder, wanted):
    """Returns labels and paths, grouped for the contact sheets."""
    sets = defaultdict(list)
    for stop in stops(tour, evening, wanted.screen):
        if not any(word in stop.name for word in wanted.stop):
            continue
        for kind, page in stop.screens.items():
            sizes = [size for size in SIZES[kind] if size["width"] in wanted.width]
            for size in at_each_size(page, sizes if kind in wanted.screen else []):
                path = folder / f"{stop.name}.{kind}.{size}.png"
                page.screenshot(path=path, full_page=kind == "page")
                group = "phone" if kind == "rival" else kind
                sets[f"{group}.{size}"].append((f"{stop.name} ({kind})", path))
    return sets


def main():
    wanted = parse_arguments()
    sheets = wanted.folder / "sheets"
    sheets.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        choices = product(wanted.evening, wanted.language, wanted.players, wanted.text)
        for evening, language, players, text in choices:
            variant = Variant(language, players, text == "long", hosted=evening != "no-host")
            with (
                TemporaryDirectory() as data,
                tour_server(data) as server,
                touring(browser, server, variant) as tour,
            ):
                sets = capture(tour, evening, wanted.folder / str(variant), wanted)
            for group, shots in sets.items():
                write_sheets(shots, sheets / f"{variant}.{evening}.{group}")
            print(f"{variant}, {evening}: {sum(map(len, sets.values()))} pictures", flush=True)
    print(f"Contact sheets are in {sheets}")


if __name__ == "__main__":
    main()
