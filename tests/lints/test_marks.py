"""The names that tie a template's `data-mark` to a sheet's `.has-…` (static/js/marks.js)."""

import re
from itertools import pairwise

from tests.lints.parsing import SHEETS, elements_having, flattened, statements


def classes_in(sheet):
    rules = (node for node in statements(sheet) if node.type == "qualified-rule")
    pairs = (pair for rule in rules for pair in pairwise(flattened(rule.prelude)))
    return {name.value for dot, name in pairs if dot == "." and name.type == "ident"}


def test_the_sheets_use_exactly_the_marks_that_the_templates_make():
    marks = (mark for one in elements_having("data-mark") for mark in one["data-mark"].split())
    made = {"has-" + re.match(r"[\w-]+", mark)[0] for mark in marks}
    used = {name for sheet in SHEETS for name in classes_in(sheet) if name.startswith("has-")}

    assert "has-door" in made
    assert used - {"has-turn"} == made
