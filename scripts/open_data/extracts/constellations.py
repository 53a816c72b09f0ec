"""The figures of constellations, their Russian names, and the stars bright enough to draw."""

import json

from files import from_npm, keep_licence, write

from packs.generated import extracts

PACKAGE = "d3-celestial@0.7.35"
FAINTEST = 4.8


def extract() -> None:
    files = from_npm(PACKAGE)
    names, figures, stars = (
        {feature["id"]: feature for feature in json.loads(files[f"data/{name}.json"])["features"]}
        for name in ("constellations", "constellations.lines", "stars.6")
    )
    entries = {
        code: {
            # The source parts words with a narrow space.
            "russian": " ".join(names[code]["properties"]["ru"].split()),
            "lines": [list(map(_rounded, one)) for one in figures[code]["geometry"]["coordinates"]],
        }
        for code in extracts.read("constellations.toml", dict[str, object])
    }
    write("constellations.json", entries)
    bright = {
        str(number): (_rounded(star["geometry"]["coordinates"]), star["properties"]["mag"])
        for number, star in stars.items()
        if star["properties"]["mag"] <= FAINTEST
    }
    write("stars.json", bright)
    keep_licence("d3-celestial", files["LICENSE"])


def _rounded(place: list[float]) -> list[float]:
    return [round(degrees, 2) for degrees in place]
