"""The manual leads where it says, and speaks to a host in the words on the screen."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
INDEX = DOCS / "README.md"
MANUAL = sorted(DOCS.rglob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL]
HOSTING = sorted((DOCS / "hosting").glob("*.md"))

SOURCE_FOLDERS = "deploy docs games history jeopardy packs rooms scripts static templates tests"
SOURCE_PATH = re.compile(rf"(?<![\w/.])(?:\.github|{'|'.join(SOURCE_FOLDERS.split())})/\S*")
PLACEHOLDER = re.compile(r"[<*…]|\b(KEY|PKG)\b")
CODE_NAME = re.compile(
    r"\b[a-z]+(?:_[a-z]+)+\b"  # pick_ms
    r"|\b[A-Z]+(?:_[A-Z]+)+\b"  # GRACE_MS
    r"|\w+\.(?:py|js|css|html|toml)\b"
)
CLASS_OR_CALL = re.compile(r"[A-Z][a-z]+[A-Z]|\w\(")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def spans(page):
    return [span for block in blocks(page) for span in block.children or ()]


def following(tokens, kind):
    return [tokens[index + 1] for index, token in enumerate(tokens) if token.type == kind]


def backticked(page):
    return [span.content for span in spans(page) if span.type == "code_inline"]


def links(page):
    """Each link inside the project, as a file and an anchor."""
    for span in spans(page):
        address = span.attrs.get("href") or span.attrs.get("src")
        if address and "://" not in address:
            path, _, anchor = address.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = (heading.content.lower() for heading in following(blocks(page), "heading_open"))
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


@each(PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]

    assert broken == []


def test_the_index_lists_every_page():
    listed = {file for file, _ in links(INDEX)}

    assert set(MANUAL) - listed == {INDEX}


@each([page for page in PAGES if page.name != "CHANGELOG.md"])
def test_every_source_path_exists(page):
    paths = [path for code in backticked(page) for path in SOURCE_PATH.findall(code)]
    missing = [path for path in paths if not (PLACEHOLDER.search(path) or (ROOT / path).exists())]

    assert missing == []


@each(HOSTING)
def test_a_hosts_page_names_no_setting_and_no_code(page):
    text = " ".join(span.content for span in spans(page))
    names = CODE_NAME.findall(text) + SOURCE_PATH.findall(text)
    names += filter(CLASS_OR_CALL.search, backticked(page))

    assert names == []


@pytest.fixture(scope="module")
def words_on_screen():
    catalogues = ROOT.glob("jeopardy/locale/ru/LC_MESSAGES/*.po")
    messages = (message for one in catalogues for message in read_po(one.read_bytes().splitlines()))
    return [(one.id[0] if one.pluralizable else one.id).lower() for one in messages]


@each(HOSTING)
def test_what_a_hosts_page_puts_in_bold_starts_a_label_on_the_screen(page, words_on_screen):
    labels = [span.content for span in following(spans(page), "strong_open")]

    def is_on_screen(label):
        return any(words.startswith(label.lower()) for words in words_on_screen)

    assert [label for label in labels if not is_on_screen(label)] == []
