"""The files that templates and sheets name."""

import re
import subprocess

from jeopardy import assets
from tests.lints.parsing import STYLES, declarations, elements_having, flattened
from tests.services import program

LATER = re.compile(r'import\("/static/\w+/joined/([^"]+)"\)')


def test_every_module_that_a_page_loads_joins_into_valid_code():
    modules = (one for one in elements_having("src") if one.attributes.get("type") == "module")
    named = {one["src"] for one in modules if one["src"].startswith("js/")}
    later = {
        other for name in named for other in LATER.findall(assets.joined(name).content.decode())
    }
    check = [program("node"), "--check", "--input-type=module"]

    assert "js/phone.js" in named
    for name in named | later:
        checked = subprocess.run(check, input=assets.joined(name).content, capture_output=True)
        assert checked.returncode == 0, (name, checked.stderr)


def test_the_sheet_of_fonts_names_exactly_those_that_are_shipped():
    tokens = (token for one in declarations(STYLES / "fonts.css") for token in flattened(one.value))
    addresses = (one.arguments[0].value for one in tokens if getattr(one, "name", "") == "url")

    assert {address.removeprefix("../") for address in addresses} == {
        name for name in assets.snapshot() if name.endswith(".woff2")
    }
