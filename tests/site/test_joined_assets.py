"""Joined files mean what their parts meant. Node runs the scripts."""

import re
import subprocess
from urllib.parse import unquote

import pytest

from jeopardy import assets
from jeopardy.joined_assets import pages, scripts, styles
from jeopardy.joined_assets.sources import Sources, Unjoinable
from tests.services import program

ROOT = "/static/v/"


def sources(files, root=ROOT):
    return Sources({name: text.encode() for name, text in files.items()}, root)


def link(name):
    return f'<link rel="stylesheet" href="{ROOT}{name}">'


@pytest.fixture
def node(tmp_path):
    command = program("node")
    (tmp_path / "package.json").write_text('{"type": "module"}')

    def run(*arguments):
        done = subprocess.run([command, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.split()

    return run


@pytest.fixture
def page(node, tmp_path):
    """Runs the entries as a page would, both as they are and joined, and gives what they log."""

    def run(files, *entries):
        given = sources(files, root=f"{tmp_path.as_uri()}/")
        joined = {f"joined/{name}": scripts.join(name, given) for name in files}
        for name, text in (files | joined).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        logs = []
        for folder in (".", "./joined"):
            tags = "".join(f'await import("{folder}/{entry}");' for entry in entries)
            logs.append(node("--input-type=module", "--eval", tags))
        assert logs[0] == logs[1]
        return logs[1]

    return run


def test_modules_run_in_order_and_keep_their_own_names(page):
    files = {
        "js/a.js": 'const own = "a";\nconsole.log(own);\nexport const A = 1;',
        "js/deep/b.js": (
            'import "../a.js";\nconst own = "b";\nconsole.log(own);\n'
            "export class B {}\nexport async function later() {}\n// No line end after this."
        ),
        "js/main.js": (
            'console.log(A, B.name, later.name, typeof own);\nimport { A } from "./a.js";\n'
            'import {\n  B,\n  later,\n} from "./deep/b.js";'
        ),
    }

    assert page(files, "js/main.js") == ["a", "b", "1", "B", "later", "undefined"]


def test_module_runs_once_for_two_entries_and_a_later_import(page):
    counts = 'import { count } from "./counter.js";\n'
    files = {
        "js/counter.js": "let n = 0;\nexport function count() { console.log(++n); }\ncount();",
        "js/one.js": f"{counts}count();",
        "js/two.js": f'{counts}const {{ go }} = await import("./later.js");\ngo();',
        "js/later.js": f"{counts}export const go = count;",
    }

    assert page(files, "js/one.js", "js/two.js", "js/counter.js") == ["1", "2", "3"]


def test_entry_hides_no_global_from_its_imports(page):
    files = {
        "js/a.js": "console.log(typeof URL, typeof Map);",
        "js/main.js": 'import "./a.js";\nconst URL = 1;\nexport const Map = 2;',
    }

    assert page(files, "js/main.js") == ["function", "function"]


def test_module_keeps_its_own_address(page, tmp_path):
    files = {
        "js/a.js": 'console.log(new URL("../sounds/a.mp3", import.meta.url).href);',
        "js/deep/main.js": 'import "../a.js";',
    }

    assert page(files, "js/deep/main.js") == [(tmp_path / "sounds" / "a.mp3").as_uri()]


def test_comments_and_windows_line_ends_change_nothing(page):
    files = {
        "js/a.js": '/** @import { T } from "./no.js" */\r\nexport const A = "image/*";\r\n',
        "js/main.js": (
            'import { A } from "./a.js";\r\n// The import. Or import(anything).\r\n'
            'console.log(/** @type {import("./no.js").T} */ (A));\r\n'
        ),
    }

    assert page(files, "js/main.js") == ["image/*"]


@pytest.mark.parametrize(
    "code",
    [
        'import A from "./a.js";',
        'import * as a from "./a.js";',
        'import { A as B } from "./a.js";',
        'import { B } from "./a.js";',
        'import { A } from "a";',
        'import "./none.js";',
        'import "./main.js";',
        "await import(name);",
        'import.meta.resolve("./a.js");',
        "export let count = 0;",
        "export default 1;",
        "export const { a } = {};",
        'export { A } from "./a.js";',
        "var shared;",
    ],
)
def test_any_other_form_is_refused(code):
    files = {"js/a.js": "export const A = 1;", "js/main.js": code}

    with pytest.raises(Unjoinable, match=r"js/main\.js"):
        scripts.join("js/main.js", sources(files))


def test_every_sheet_joins():
    sheets = [name for name in assets.snapshot() if name.startswith("css/")]

    assert b'url("../' not in assets.joined(styles.name_of(sheets)).content


def test_sheets_keep_their_order_and_what_they_point_at():
    files = {
        "css/a.css": 'a { src: url("../fonts/f.woff2"), url(../img/big.svg) }',
        "css/deep/b.css": 'b { fill: url(#x) url("data:,"); content: "url(x)" } /* url(y) */',
        "fonts/f.woff2": "",
        "img/big.svg": " " * (styles.MAX_INLINED_BYTES + 1),
    }

    assert styles.join("css/deep/b,a.css", sources(files)).splitlines() == [
        "/* css/deep/b.css */",
        files["css/deep/b.css"],
        "/* css/a.css */",
        f'a {{ src: url("{ROOT}fonts/f.woff2"), url("{ROOT}img/big.svg") }}',
    ]


def test_small_drawing_comes_inside_its_sheet():
    drawing = '<svg fill="#fff" width="100%">\n</svg>'
    files = {"css/a.css": "a { mask: url('../a.svg') }", "a.svg": drawing}

    joined = styles.join("css/a.css", sources(files))

    assert unquote(re.search(r'url\("data:image/svg\+xml,([^"#\n]+)"\)', joined)[1]) == drawing


@pytest.mark.parametrize("rule", ['@import "b.css";', "a { mask: url(none.svg) }"])
def test_sheet_that_would_break_is_refused(rule):
    with pytest.raises(Unjoinable, match=r"css/a\.css"):
        styles.join("css/a.css", sources({"css/a.css": rule}))


def test_page_names_one_sheet_after_its_scripts_and_a_repeated_one_counts_last():
    script = f'<script src="{ROOT}js/early.js"></script>'
    html = link("css/a.css") + script + link("css/deep/b.css") + link("css/a.css")

    assert pages.join(html, ROOT) == script + link("joined/css/deep/b,a.css")


@pytest.mark.parametrize(
    "between",
    ["<template>", "</noscript>", f'<link rel="stylesheet" media="print" href="{ROOT}css/p.css">'],
)
def test_sheets_are_not_joined_across_what_changes_their_meaning(between):
    html = link("css/a.css") + between + link("css/b.css")

    assert pages.join(html, ROOT) == link("joined/css/a.css") + between + link("joined/css/b.css")


def test_page_names_its_modules_joined():
    tag = '<script type="module" src="{}js/a.js"></script>'

    assert pages.join(tag.format(ROOT), ROOT) == tag.format(f"{ROOT}joined/")
