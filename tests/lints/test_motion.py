"""Only transforms and opacity move, so that an old TV keeps up, and nothing flashes."""

import re

from tinycss2 import parse_blocks_contents, serialize

from tests.lints.parsing import SHEETS, STYLES, declarations, statements

CHEAP = {"transform", "opacity"}
SCRIPTS = sorted((STYLES.parent / "js").rglob("*.js"))
MOST_FLASHES_A_SECOND = 3


def keyframes():
    """By name, the declarations of all its frames."""
    return {
        serialize(rule.prelude).strip(): [
            declaration
            for frame in parse_blocks_contents(rule.content, True, True)
            for declaration in parse_blocks_contents(frame.content, True, True)
        ]
        for sheet in SHEETS
        for rule in statements(sheet)
        if rule.type == "at-rule" and rule.lower_at_keyword == "keyframes"
    }


def uses_of(shorthand):
    """The words of each one that a declaration lists, without what stands in brackets."""
    for declaration in (one for sheet in SHEETS for one in declarations(sheet)):
        if declaration.name == shorthand:
            plain = (token for token in declaration.value if token.type != "function")
            yield from (part.split() for part in serialize(plain).split(",") if part.strip())


def test_animations_change_only_transforms_and_opacity():
    allowed = {*CHEAP, "animation-timing-function"}

    costly = {name: {one.name for one in frames} - allowed for name, frames in keyframes().items()}

    assert len(costly) > 20
    assert {name: properties for name, properties in costly.items() if properties} == {}


def test_so_do_transitions():
    assert {words[0] for words in uses_of("transition")} <= {*CHEAP, "none"}


def test_so_do_scripts():
    calls = (re.findall(r"\.animate\(\s*\{(.*?)\}", one.read_text(), re.S) for one in SCRIPTS)
    frames = [re.sub(r"\[.*?\]", "", frames) for found in calls for frames in found]

    assert {name for one in frames for name in re.findall(r"\w+", one)} == CHEAP


def flashes_a_second(words, frames):
    """Of an animation that repeats. Two changes of opacity make one flash."""
    changes = sum(one.name == "opacity" for one in frames.get(words[0], ()))
    repeats = "infinite" in words or any(word.isdigit() and int(word) > 1 for word in words)
    if not (changes and repeats):
        return 0
    seconds = next(float(word[:-1]) for word in words if re.fullmatch(r"[\d.]+s", word))
    return max(changes // 2, 1) / seconds


def test_nothing_flashes_more_than_three_times_a_second():
    frames = keyframes()

    rates = {" ".join(words): flashes_a_second(words, frames) for words in uses_of("animation")}

    assert flashes_a_second(["fade", "0.25s", "infinite"], frames) == 4
    assert [use for use, rate in rates.items() if rate > MOST_FLASHES_A_SECOND] == []
