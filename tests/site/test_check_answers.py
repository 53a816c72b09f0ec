import io
import json
import sys

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from tests.server import Server

LINES = "Чёрное море\tв черном море\nАлександр Пушкин\tПушкин\nАвстрия\tАвстралия\n"
RULINGS = "right\nunsure\nwrong\n"


@pytest.fixture
def check(monkeypatch, capsys):
    def run(data, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "ascii"))
        with translation.override("en"):
            call_command("check_answers", *flags)
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "cp866"])
def test_each_pair_gets_a_line_however_it_was_saved(check, encoding, ending):
    assert check(LINES.replace("\n", ending).encode(encoding)) == RULINGS


def test_blank_lines_and_further_columns_are_skipped_but_an_empty_reply_is_wrong(check):
    assert (
        check(b"\nNile\tnile\ta note\n  \nNile\t\n\t\nNile\tNile") == "right\nwrong\nwrong\nright\n"
    )


def test_json_is_one_value(check):
    assert json.loads(check(LINES.encode(), "--json")) == {"rulings": RULINGS.split()}
    assert json.loads(check(b"", "--json")) == {"rulings": []}


@pytest.mark.parametrize(
    ("line", "cause"), [(b"Nile Nile", "no tab"), (b"Nile\t" + b"e" * 2000, "longer than 2000")]
)
def test_a_bad_line_is_named_and_nothing_is_printed(check, capsys, line, cause):
    with pytest.raises(CommandError, match=f"Line 3: .*{cause}"):
        check(b"Nile\tNile\n\n" + line)

    assert capsys.readouterr().out == ""


def test_the_installed_command_judges(tmp_path):
    assert Server(tmp_path).run("check_answers", stdin=LINES).stdout == RULINGS
