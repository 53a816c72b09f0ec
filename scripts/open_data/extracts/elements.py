"""The symbols, numbers and English names of the elements."""

from importlib.metadata import distribution

import periodictable
from files import keep_licence, write


def extract() -> None:
    elements = (element for element in periodictable.elements if element.number)
    write("elements.json", {one.symbol: (one.number, one.name) for one in elements})
    licence = distribution("periodictable").read_text("licenses/LICENSE.txt") or ""
    keep_licence("periodictable", licence.encode())
