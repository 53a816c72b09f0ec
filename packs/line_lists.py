"""A list kept as text, an entry a line, so that people can type it and SQL can search it."""

from collections.abc import Iterable

# An answer in verse has line breaks of its own.
INNER_BREAK = "↵"


def join_lines(entries: Iterable[str]) -> str:
    return "\n".join(entry.replace("\n", INNER_BREAK) for entry in entries)


def split_lines(text: str) -> tuple[str, ...]:
    entries = (line.replace(INNER_BREAK, "\n").strip() for line in text.split("\n"))
    return tuple(entry for entry in entries if entry)
