"""The names that tie a template's `data-mark` to a sheet's `.has-…` (static/js/marks.js)."""

import re

from django.conf import settings


def found(pattern, folder, suffix):
    paths = (settings.ASSETS_DIR / folder).rglob(f"*.{suffix}")
    return {one for path in paths for one in re.findall(pattern, path.read_text(encoding="utf-8"))}


def test_the_sheets_use_exactly_the_marks_that_the_templates_make():
    marks = " ".join(found(r'data-mark="([^"]+)"', "templates", "html")).split()
    made = {re.match(r"[\w-]+", mark)[0] for mark in marks}

    assert "door" in made
    assert found(r"\.has-([\w-]+)", "static/css", "css") - {"turn"} == made
