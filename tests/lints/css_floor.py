"""Holds a style sheet's features against the oldest browsers, by MDN's compatibility data."""

import json
import math
import re
import subprocess
from functools import cache
from pathlib import Path

from tests.lints.css_features import uses

ROOT = Path(__file__).parents[2]
DATA = ROOT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
BROWSERSLIST = ROOT / "node_modules" / "browserslist" / "cli.js"
MDN_NAMES = {"ios_saf": "safari_ios"}
NEVER = (math.inf,)

# A browser that lacks one of these skips it, and the page is still right.
HARMLESS = {
    "at-rules.page": "the printer's own margins",
    "properties.accent-color": "a tick in the browser's own colour",
    "properties.box-decoration-break": "square ends where a mark wraps",
    "properties.break-after": "a heading at the foot of a printed page",
    "properties.cursor": "a phone has none",
    "properties.forced-color-adjust": "only browsers that have it force colours",
    "properties.overscroll-behavior": "the page bounces",
    "properties.overscroll-behavior-y": "the page bounces",
    "properties.resize": "a field of a fixed height",
    "properties.scrollbar-width": "a scroll bar of the usual width",
    "properties.text-decoration-thickness": "a thinner stroke",
    "properties.text-underline-offset": "an underline closer to its word",
    "properties.text-wrap": "lines of uneven length",
    "properties.touch-action": "desktop Safari has no touch",
    "properties.user-select.all": "an address is selected like any text",
    "selectors.backdrop": "no veil behind a dialog",
    "selectors.focus-visible": "the browser's own focus ring",
    "selectors.marker": "list numbers in the colour of the text",
}


def version(text):
    numbers = re.findall(r"\d+", str(text).split("-")[0])
    return tuple(map(int, [*numbers, 0][:2])) if numbers else NEVER


@cache
def floor(environment):
    """The oldest version of each browser in that list of package.json."""
    command = ["node", BROWSERSLIST, f"--env={environment}"]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    oldest = {}
    for browser, release in map(str.split, listed.splitlines()):
        name = MDN_NAMES.get(browser, browser)
        oldest[name] = min(oldest.get(name, NEVER), version(release))
    return oldest


@cache
def _css_data():
    return json.loads(DATA.read_text(encoding="utf-8"))["css"]


def support_of(feature):
    node = _css_data()
    for step in feature.removesuffix(" in a list").split("."):
        node = node.get(step, {})
    return node.get("__compat", {}).get("support")


def since(feature, browser, prefixes=frozenset()):
    """The first version that has it, or None if the data does not list the feature."""
    support = support_of(feature)
    if support is None:
        return None
    statements = support[browser] if isinstance(support[browser], list) else [support[browser]]
    usable = (
        version(one["version_added"])
        for one in statements
        if not one.keys() & {"flags", "alternative_name"}
        and one.get("prefix") in (None, *prefixes)
        and ("version_removed" not in one or one.get("partial_implementation"))
    )
    return min(usable, default=NEVER)


def is_harmless(feature):
    return any(feature == name or feature.startswith(f"{name}.") for name in HARMLESS)


def lacking(use, oldest):
    for browser, release in oldest.items():
        reached = max([release, *filter(None, (since(asked, browser) for asked in use.given))])
        needed = since(use.feature, browser, use.prefixes)
        if needed and needed > reached:
            yield f"{browser} {release[0]}"


def faults(text, layouts, environment):
    found = []
    for use in uses(text, layouts):
        # A name with a prefix is meant for one engine, and the others skip it.
        if use.optional or is_harmless(use.feature) or re.match(r"[\w-]+\.-\w", use.feature):
            continue
        is_name = re.fullmatch(r"(properties|selectors|at-rules)\.[^.]+", use.feature)
        if is_name and support_of(use.feature) is None:
            found.append(f"{use.line}: {use.feature} is unknown")
        elif browsers := ", ".join(lacking(use, floor(environment))):
            found.append(f"{use.line}: {use.feature} is too new for {browsers}")
    return list(dict.fromkeys(found))
