"""Any pack survives an export, and any damage to a file is either read or refused."""

import json
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from packs import draft, media
from packs.draft import Refused
from packs.exporting import export
from packs.importing import store
from packs.report import report
from packs.rows_to_draft import to_draft
from tests.packs.comparing import with_bytes
from tests.packs.reading import import_file
from tests.packs.sample_packs import MP3, MP4, pack_of, picture, question, write_siq

pytestmark = pytest.mark.django_db
quick = settings(
    max_examples=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

FIXTURES = Path(__file__).parent / "fixtures"
FILES = {"image": picture(), "audio": MP3, "video": MP4, "html": b"<html>"}


def few(strategy, least=0):
    return st.lists(strategy, min_size=least, max_size=2).map(tuple)


texts = st.text("aЯё 1<>&\"'@%#/\\\n\t🦉", min_size=1, max_size=8).map(str.strip).filter(bool)
blank_or_text = st.just("") | texts
amounts = st.integers(0, 5000)
durations = st.integers(0, 4000).map(lambda seconds: seconds * 1000)
timing = {"duration_ms": durations, "with_next": st.booleans()}
media_kinds = st.sampled_from(sorted(FILES))
items = st.one_of(
    st.builds(draft.Item, kind=st.sampled_from(draft.WORDS), text=texts, **timing),
    st.builds(draft.Item, kind=media_kinds, name=texts, file=st.sampled_from(["", "present"])),
    st.builds(
        draft.Item,
        kind=media_kinds,
        url=st.just("https://example.org/a?b=1&c=%20"),
        background=st.booleans(),
        **timing,
    ),
)
infos = st.builds(
    draft.Info,
    authors=few(texts),
    sources=few(texts),
    comment=blank_or_text,
    host_comment=blank_or_text,
)
cats = st.builds(
    draft.Cat,
    theme=blank_or_text,
    minimum=amounts,
    maximum=amounts,
    step=amounts,
    may_keep=st.booleans(),
    told=st.from_type(draft.Told),
).map(lambda cat: replace(cat, maximum=max(cat.minimum, cat.maximum)))
options = st.builds(draft.Option, label=texts, content=few(items))
questions = st.builds(
    draft.Question,
    price=amounts,
    kind=st.from_type(draft.QuestionKind),
    cat=cats,
    content=few(items),
    right=few(texts),
    wrong=few(texts),
    answer_content=few(items),
    answer_kind=st.from_type(draft.AnswerKind),
    options=few(options),
    deviation=st.floats(0.02, 100),
    answer_ms=durations,
    info=infos,
).map(lambda one: replace(one, other_kind="duel") if one.kind == "other" else one)
cells = questions | questions.map(lambda one: one if one.price % 3 else draft.Question(gap=True))
themes = st.builds(draft.Theme, name=blank_or_text, questions=few(cells, 1), info=infos)
rounds = st.builds(
    draft.Round, name=blank_or_text, final=st.booleans(), themes=few(themes, 1), info=infos
)
packs = st.builds(
    draft.Pack,
    title=texts,
    **dict.fromkeys(("language", "date", "publisher", "contact", "restriction"), blank_or_text),
    difficulty=st.none() | st.integers(0, 10),
    tags=few(texts),
    logo=st.none() | st.just(draft.Item(kind="image", name="logo.png", file="present")),
    rounds=few(rounds, 1),
    info=infos,
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("text"), inner),
    max_leaves=3,
)
damage = st.lists(st.tuples(st.integers(0, 10**6), st.binary(max_size=3)), min_size=1, max_size=3)


def with_files(pack):
    def attach(item):
        if not item.file:
            return item
        return replace(item, file=media.save(BytesIO(FILES[item.kind]), "", item.kind).path)

    return draft.map_items(pack, attach)


def mangle(data, changes):
    for offset, patch in changes:
        start = offset % len(data)
        data = data[:start] + patch + data[start + 1 :]
    return data


def import_or_refuse(path):
    with suppress(Refused):
        report(import_file(path))


@quick
@given(pack=packs)
def test_export_then_import_gives_the_same_pack(pack, tmp_path):
    row = store(with_files(pack))
    stored = to_draft(row)
    without_media = draft.map_items(stored, lambda item: replace(item, file=""))

    for name, expected in (("a.siq", stored), ("a.zip", stored), ("a.json", without_media)):
        export(row, tmp_path / name)
        again = import_file(tmp_path / name)
        assert with_bytes(to_draft(again)) == with_bytes(expected)
        assert not again.notes.exists()


@pytest.mark.parametrize("name", ["version-1.json", "version-1.zip", "svoyak.json"])
@quick
@given(changes=damage)
def test_a_mangled_file_raises_only_a_refusal(name, changes, tmp_path):
    (tmp_path / name).write_bytes(mangle((FIXTURES / name).read_bytes(), changes))

    import_or_refuse(tmp_path / name)


@quick
@given(changes=damage)
def test_mangled_xml_raises_only_a_refusal(changes, tmp_path):
    export(store(pack_of(question(kind="cat", answer_ms=1000))), tmp_path / "a.siq")
    with ZipFile(tmp_path / "a.siq") as archive:
        xml = archive.read("content.xml")

    import_or_refuse(write_siq(tmp_path, mangle(xml, changes)))


def slots(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


@pytest.mark.parametrize("name", ["version-1.json", "svoyak.json"])
@settings(quick, max_examples=100)
@given(data=st.data(), value=json_values)
def test_any_value_in_any_field_raises_only_a_refusal(name, data, value, tmp_path):
    document = json.loads((FIXTURES / name).read_bytes())
    choices = list(slots(document))
    parent, key = choices[data.draw(st.integers(0, len(choices) - 1))]
    parent[key] = value
    (tmp_path / name).write_text(json.dumps(document))

    import_or_refuse(tmp_path / name)
