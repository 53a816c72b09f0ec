"""Cities on maps and by latitude, against the time zone database and countryinfo."""

from collections import defaultdict
from itertools import combinations
from math import acos, cos, hypot, radians, sin
from statistics import median

import pytest
from PIL import ImageColor

from games.engine.quiz.replies import point
from packs.generated.drawing import BLUE
from packs.generated.kind import LANGUAGES
from packs.generated.maps import region_of
from packs.generated.places import cities, city_and_country
from tests.generated.almanac import known_places, plain, rendered
from tests.generated.asking import puzzles

SEA = ImageColor.getrgb(BLUE)
CONTESTED = {
    "Kosovo": (20.1, 42.6),
    "Crimea": (33.6, 46.1),
    "Kherson": (31.6, 46.5),
    "Donbas": (37.0, 48.5),
    "Western Sahara": (-13.0, 27.6),
    "Belize": (-89.1, 17.8),
}


def place_of(label, language):
    """By the second sources, which do not list every city."""
    [city] = [one for one in cities().values() if city_and_country(one, language) == label]
    return known_places().get((city.country, plain(city.name["en"])))


def km_between(first, second):
    north, east, other_north, other_east = map(radians, (*first, *second))
    level = cos(north) * cos(other_north) * cos(east - other_east)
    return 6371 * acos(min(1, sin(north) * sin(other_north) + level))


@pytest.fixture(scope="module")
def maps():
    """The targets on each map, across and down in shares of its height."""
    targets = defaultdict(dict)
    for language, _level, _subject, puzzle in puzzles("city_pins"):
        x, y, aspect = point(puzzle.right[0])
        label = puzzle.text.partition("\n")[2]
        targets[puzzle.picture][x * aspect, y] = label, place_of(label, language)
    return targets


def test_every_target_is_on_land_or_at_its_shore(maps):
    for svg, targets in maps.items():
        image = rendered(svg, 600)
        for (x, y), (label, _place) in targets.items():
            around = image.crop((x * 600 - 7, y * 600 - 7, x * 600 + 7, y * 600 + 7))

            assert around.getcolors() != [(around.width * around.height, SEA)], label


def test_targets_are_as_far_apart_as_their_cities_with_north_up_and_east_right(maps):
    checked = 0
    for targets in maps.values():
        known = {spot: place for spot, (_label, place) in targets.items() if place}
        pairs = [
            (hypot(a[0] - b[0], a[1] - b[1]), km_between(known[a], known[b]))
            for a, b in combinations(known, 2)
        ]
        scale = median(apart / km for apart, km in pairs)
        checked += len(known)

        assert max(abs(apart - km * scale) for apart, km in pairs) < 0.02
        assert (
            sum((a[0] - b[0]) * (known[a][1] - known[b][1]) for a, b in combinations(known, 2)) > 0
        )
        assert (
            sum((a[1] - b[1]) * (known[a][0] - known[b][0]) for a, b in combinations(known, 2)) < 0
        )
    assert checked > 100


def test_a_map_with_borders_takes_in_no_contested_land():
    regions = {region_of(city.place) for city in cities().values()}
    bordered = [region.frame for region in regions if region.borders]

    assert bordered
    assert not [
        name for name, place in CONTESTED.items() for one in bordered if one.margin(place) > 0
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_other_option_is_as_far_north_as_the_answer(language):
    leads = []
    for *_where, puzzle in puzzles("northernmost", [language]):
        places = {label: place_of(label, language) for label in puzzle.options}
        if winner := places.pop(puzzle.right[0]):
            leads += [winner[0] - place[0] for place in places.values() if place]

    assert len(leads) > 100
    assert min(leads) > 0.9


def test_the_second_sources_agree_on_where_the_cities_are():
    for name, city in cities().items():
        if place := known_places().get((city.country, plain(name))):
            assert km_between(place, city.place[::-1]) < 35, name
