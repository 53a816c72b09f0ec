"""Second sources for the map kinds: countryinfo, the time zone database, and a renderer."""

import io
import re
import unicodedata
from functools import cache
from importlib.resources import files

import countryinfo
from PIL import Image
from resvg_py import svg_to_bytes

from packs.generated.places import countries, country_name

# For Brasília, countryinfo gives the middle of Brazil.
MISPLACED = "BR"


@cache
def facts():
    """By two-letter code."""
    listed = (country.info() for country in countryinfo.all_countries())
    # Wales has the code of the United Kingdom there, and no capital.
    return {one["ISO"]["alpha2"]: one for one in listed if one.get("capital")}


@cache
def codes_by_name(language):
    return {country_name(code, language): code for code in countries()}


@cache
def known_places():
    """Latitude and longitude by country and plain English name, for capitals and zones' cities."""
    places = {
        (code, plain(one["capital"])): tuple(one["capital_latlng"])
        for code, one in facts().items()
        if one.get("capital_latlng") and code != MISPLACED
    }
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8")
    row = r"^(\w\w)\t([-+]\d\d)(\d\d)\d*([-+]\d{3})(\d\d)\d*\t\S*/(\S+)"
    for code, north, north_minutes, east, east_minutes, city in re.findall(row, table, re.M):
        places[code, plain(city)] = _degrees(north, north_minutes), _degrees(east, east_minutes)
    return places


def plain(name):
    return re.sub("[^a-z]", "", unicodedata.normalize("NFD", name.lower()))


def rendered(svg, height):
    png = svg_to_bytes(svg_string=svg, height=height, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGB")


def _degrees(whole, minutes):
    return int(whole) + int(whole[0] + minutes) / 60
