"""Films a game: see `scripts/film --help`."""

from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from games.engine.quiz.settings import WAYS
from tests.browser.film.camera import Camera, film, write_animation, write_strips
from tests.browser.film.game import moments, staging
from tests.browser.party import SMALL_TV, chromium
from tests.browser.tour.walk import ROOT, tour_server

ANIMATION = ROOT / "docs/images/game.webp"
IN_THE_ANIMATION = (
    "lobby",
    "board",
    "cell-opens",
    "buzzer-opens",
    "photo-finish",
    "wrong",
    "press",
    "right",
    "cat",
    "lights-down",
    "podium",
)


def parse_arguments():
    parser = ArgumentParser(
        prog="scripts/film",
        description="Film a game of the demo pack, for the README or as strips of frames.",
    )
    parser.add_argument("--strips", type=Path, metavar="DIR", help="write strips there instead")
    parser.add_argument("--way", nargs="+", choices=list(WAYS), default=["classic"])
    parser.add_argument("--players", nargs="+", type=int, choices=[2, 4, 8, 40, 300], default=[4])
    return parser.parse_args()


def main():
    wanted = parse_arguments()
    for way, players in product(wanted.way, wanted.players):
        with (
            TemporaryDirectory() as data,
            tour_server(data) as server,
            chromium() as browser,
            staging(browser, server, way, players, SMALL_TV) as show,
        ):
            cameras = Camera(show.tv), Camera(show.phone)
            takes = [film(show, moment) for moment in moments(show)]
            for camera in cameras:
                camera.stop()
            assert not show.party.errors, show.party.errors
        if wanted.strips:
            wanted.strips.mkdir(parents=True, exist_ok=True)
            write_strips(takes, *cameras, wanted.strips / f"{way}-{players}")
        else:
            best = [take for take in takes if take[0] in IN_THE_ANIMATION]
            write_animation(best, *cameras, ANIMATION)
    print(f"See {wanted.strips or ANIMATION}")


if __name__ == "__main__":
    main()
