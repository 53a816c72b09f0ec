"""What emoji are called in the world's languages, from Unicode CLDR."""

import json
from functools import cache

from files import from_npm

ANNOTATIONS = "cldr-annotations-full@49.0.0"
AS_A_PICTURE = "\N{VARIATION SELECTOR-16}"


def name(emoji: str, language: str) -> str:
    return _annotations(language)[emoji.replace(AS_A_PICTURE, "")]["tts"][0]


def keywords(emoji: str, language: str) -> list[str]:
    """Flags have none."""
    annotation = _annotations(language).get(emoji.replace(AS_A_PICTURE, ""), {})
    return sorted({word.lower() for words in annotation.values() for word in words})


@cache
def _annotations(language: str) -> dict[str, dict[str, list[str]]]:
    text = from_npm(ANNOTATIONS)[f"annotations/{language}/annotations.json"]
    annotations: dict[str, dict[str, list[str]]] = json.loads(text)["annotations"]["annotations"]
    return annotations
