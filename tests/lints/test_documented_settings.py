"""The manual's tables of settings, against what the server reads."""

import os
import re
import runpy
from itertools import pairwise
from unittest import mock

import jeopardy.settings
from tests.lints.test_manual import DOCS, blocks

# Some variables are read only behind HTTPS.
HTTPS = {"JEOPARDY_HTTPS": "1", "PUBLIC_URL": "https://quiz.example.com"}
AMOUNT = re.compile(r"(\d+)( MB)?(,|$)")


def read_settings(variables):
    with mock.patch.dict(os.environ, variables):
        return runpy.run_path(jeopardy.settings.__file__)


def documented_defaults():
    rows, tokens = [], blocks(DOCS / "server" / "configuration.md")
    for token, content in pairwise(tokens):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "td_open":
            rows[-1].append(content.content)
    return {row[0].strip("`"): row[1] for row in rows if row and re.fullmatch("`[A-Z_]+`", row[0])}


def documented_amounts():
    found = {name: AMOUNT.match(default) for name, default in documented_defaults().items()}
    return {name: int(one[1]) * (2**20 if one[2] else 1) for name, one in found.items() if one}


def amounts_in(settings):
    return {name: settings[name.removeprefix("JEOPARDY_")] for name in documented_amounts()}


def test_the_manual_lists_exactly_the_variables_that_are_read():
    with mock.patch.object(os.environ, "get", wraps=os.environ.get) as get:
        read_settings(HTTPS)

    # tzlocal reads TZ only once in a process.
    assert set(documented_defaults()) == {call.args[0] for call in get.call_args_list} | {"TZ"}


def test_each_amount_has_the_default_that_the_manual_gives():
    assert "JEOPARDY_MAX_ROOMS" in documented_amounts()
    assert amounts_in(read_settings({})) == documented_amounts()


def test_each_amount_follows_its_own_variable():
    chosen = {name: 7000 + number for number, name in enumerate(documented_amounts())}

    settings = read_settings({name: str(amount) for name, amount in chosen.items()})

    assert amounts_in(settings) == chosen
