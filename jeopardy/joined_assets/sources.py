"""The static files, as joining sees them."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass

FOLDER = "joined/"


class Unjoinable(Exception):
    """A file would not mean the same once it is joined."""


@dataclass(frozen=True)
class Sources:
    files: Mapping[str, bytes]
    # The address of the folder that holds them, with its last slash.
    root: str

    def text(self, name: str) -> str:
        # Git on Windows may have changed the line ends.
        return self.files[name].decode("utf-8-sig").replace("\r\n", "\n")

    def resolve(self, reference: str, within: str) -> str:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(within), reference))
        if name not in self.files:
            raise Unjoinable(f"{within} names {reference}, which is not there")
        return name
