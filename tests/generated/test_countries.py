"""Flags, outlines, neighbours, capitals and areas, each against a source that did not make it."""

import gettext
import re
from collections import Counter
from importlib.resources import files

import numpy as np
import pytest
from django_countries.data import COUNTRIES
from PIL import Image, ImageColor, ImageDraw

from games.engine.quiz.typed import compare
from packs.generated.catalogue import all_kinds
from packs.generated.drawing import PAPER
from packs.generated.kind import LANGUAGES
from packs.generated.places import codes_in, country_name, country_names, mistaken_for
from tests.generated.almanac import codes_by_name, facts, plain, rendered
from tests.generated.asking import puzzles

KEYS = ("flags", "outlines", "neighbours", "capitals", "city_pins", "biggest", "northernmost")
DJANGO_COUNTRIES = files("django_countries")
SIDE = 48


def once_each(key):
    """For pictures, which are the same in both languages."""
    return {subject: puzzle for _language, _level, subject, puzzle in puzzles(key)}


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_questions_are_the_same_and_no_picture_is_heavy(key, language):
    asked = [puzzle for *_where, puzzle in puzzles(key, [language])]

    assert len({(one.text, one.picture, frozenset(one.options)) for one in asked}) == len(asked)
    assert max(len(svg) for one in asked for svg in (one.picture, one.answer_picture)) < 62_000


@pytest.mark.parametrize(
    ("table", "codes"),
    [
        ("flags.toml", "RO TD ID MC LU  SV NI PY DO BO EG BN  AF TW XK PS EH"),
        ("outlines.toml", "RU UA CN IN PK IL SY MA RS CY GE AM AZ MD SO SD EG VE GY KR KP TH KH"),
        ("capitals.toml", "IL PS ZA BO NL MY LK ID EG TZ CI BJ BI SZ GQ YE SD NR"),
        (
            "neighbours.toml",
            "RS XK AL MK ME MA MR DZ IL JO SY SD SS AM AZ GE AF PK VA SM NP BT YE AE IE",
        ),
    ],
)
def test_what_is_disputed_or_has_two_answers_is_not_asked(table, codes):
    assert not set(codes.split()) & set(codes_in(table))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_country_is_accepted_under_the_name_that_another_list_gives_it(language):
    words = gettext.translation("django", DJANGO_COUNTRIES / "locale", [language], fallback=True)
    for code in {*codes_in("flags.toml"), *codes_in("neighbours.toml"), *codes_in("capitals.toml")}:
        # Its names are lazy, and would follow Django's language.
        name = re.sub(r" \(.*", "", words.gettext(COUNTRIES[code]._args[0]))
        is_translated = name.isascii() == (language == "en")

        assert not is_translated or compare(name, country_names(code, language)) != "wrong", name


@pytest.mark.parametrize(
    ("language", "code", "reply", "ruling"),
    [
        ("en", "NL", "Holland", "right"),
        ("en", "GB", "UK", "right"),
        ("en", "CI", "cote d'ivoire", "right"),
        ("ru", "US", "Америка", "right"),
        ("ru", "BY", "Белоруссия", "right"),
        ("en", "AT", "Australia", "wrong"),
        ("en", "NE", "Nigeria", "wrong"),
        ("en", "KR", "North Korea", "wrong"),
        ("ru", "SI", "Словакия", "wrong"),
        ("ru", "IS", "Ирландия", "wrong"),
    ],
)
def test_a_country_goes_by_what_people_call_it_and_not_by_a_like_name(
    language, code, reply, ruling
):
    assert compare(reply, country_names(code, language), mistaken_for(code, language)) == ruling


def pattern(image):
    """Free of brightness and contrast, in which collections differ."""
    colours = np.asarray(image.convert("RGB").resize((8, 6), Image.Resampling.BOX), float)
    varying = colours - colours.mean(axis=(0, 1)) * 0.7 - colours.mean() * 0.3
    return varying.ravel() / np.linalg.norm(varying)


def test_each_flag_looks_like_its_countrys_in_another_collection():
    asked, folder = once_each("flags"), DJANGO_COUNTRIES / "static" / "flags"
    del asked["LS"]  # They have the flag that Lesotho gave up in 2006.
    theirs = {code: pattern(Image.open(folder / f"{code.lower()}.gif")) for code in asked}
    places = {}
    for code, puzzle in asked.items():
        seen = pattern(rendered(puzzle.picture, 60).crop((4, 3, 76, 57)))
        places[code] = sorted(theirs, key=lambda other: -theirs[other] @ seen).index(code)

    # Theirs are glossy icons of 16 by 11 pixels, in which stars and shades are lost.
    assert {code: place for code, place in places.items() if place > 9} == {}
    assert Counter(places.values())[0] > 0.85 * len(places)


def stretched(mask):
    return np.asarray(mask.crop(mask.getbbox()).resize((SIDE, SIDE))) > 0


def their_outlines(code):
    """With its largest piece alone, then with its two largest, and so on."""
    geometry = facts()[code]["geoJSON"]["features"][0]["geometry"]
    is_whole = geometry["type"] == "Polygon"
    parts = [geometry["coordinates"]] if is_whole else geometry["coordinates"]
    rings = sorted((np.array(part[0]) for part in parts), key=lambda one: -np.ptp(one, 0).prod())
    middle, scale = rings[0].mean(axis=0), 40 / np.ptp(rings[0], axis=0).max()
    image = Image.new("1", (400, 400))
    for ring in rings:
        across = (ring[:, 0] - middle[0]) * np.cos(np.radians(ring[:, 1]))
        points = zip(200 + across * scale, 200 - (ring[:, 1] - middle[1]) * scale, strict=True)
        ImageDraw.Draw(image).polygon(list(points), fill=1)
        yield stretched(image)


def test_each_outline_is_most_like_its_countrys_on_another_map():
    asked = {
        code: one for code, one in once_each("outlines").items() if facts()[code].get("geoJSON")
    }
    theirs = [(code, outline) for code in asked for outline in their_outlines(code)]
    places = {}
    for code, puzzle in asked.items():
        land = (np.asarray(rendered(puzzle.picture, 90)) != ImageColor.getrgb(PAPER)).any(axis=2)
        seen = stretched(Image.fromarray(land))
        nearest = sorted(theirs, key=lambda pair: (pair[1] | seen).sum() / (pair[1] & seen).sum())
        places[code] = list(dict.fromkeys(other for other, _outline in nearest)).index(code)

    # Their map is coarse, and lacks the islands that shift a few of our outlines.
    assert {code: place for code, place in places.items() if place > 9} == {}
    assert Counter(places.values())[0] > 80


def test_only_the_answer_has_the_neighbours_that_are_named():
    short = {one["ISO"]["alpha3"]: code for code, one in facts().items()}
    borders = {
        code: {short[other] for other in one.get("borders", ()) if other in short}
        for code, one in facts().items()
    }
    # Gibraltar is no country, and the source is wrong about Kuwait and Chad.
    del borders["GI"]
    borders["KW"] ^= {"IR", "IQ"}
    borders["TD"] ^= {"SS", "SD"}
    for language, _level, _subject, puzzle in puzzles("neighbours"):
        question, names = puzzle.text.split("\n")
        named = {codes_by_name(language)[name] for name in names.split(", ")}
        fits = set.issubset if re.search("among|в числе прочих", question) else set.__eq__
        found = [country_name(code, language) for code in borders if fits(named, borders[code])]

        assert found == [puzzle.right[0]]


def test_a_capital_is_the_one_that_another_list_gives():
    for _language, _level, code, puzzle in puzzles("capitals", ["en"]):
        given = puzzle.text.partition("\n")[2]
        is_forwards = given == country_name(code, "en")
        ours = {plain(name) for name in (puzzle.right if is_forwards else [given])}

        assert plain(facts()[code]["capital"]) in ours
        assert is_forwards or puzzle.right[0] == country_name(code, "en")


def area_ratios(language):
    """By level: the answer's area over the largest other option's, by the other source."""
    ratios = [[] for _level in all_kinds()["biggest"].subjects(language)]
    for _language, level, _subject, puzzle in puzzles("biggest", [language]):
        areas = {name: facts()[codes_by_name(language)[name]]["area"] for name in puzzle.options}
        ratios[level - 1].append(areas.pop(puzzle.right[0]) / max(areas.values()))
    return ratios


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_biggest_country_wins_clearly_and_by_less_at_each_level(language):
    ratios = area_ratios(language)
    middles = [np.median(level) for level in ratios]

    assert min(map(min, ratios)) > 1.15
    assert middles == sorted(middles, reverse=True)


@pytest.mark.parametrize("key", ["biggest", "northernmost", "constellations"])
def test_the_right_option_stands_in_every_place(key):
    choices = [puzzle for *_where, puzzle in puzzles(key) if puzzle.options]
    places = Counter(puzzle.options.index(puzzle.right[0]) for puzzle in choices)

    assert all(len(set(puzzle.options)) == 4 for puzzle in choices)
    assert min(places[place] for place in range(4)) > len(choices) / 6
