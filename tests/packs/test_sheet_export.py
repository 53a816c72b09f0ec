from io import BytesIO
from zipfile import ZipFile

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from packs import draft
from packs.formats import sheet
from packs.formats.cells import name_key
from packs.formats.pasted_text import read_rounds
from tests.packs.reading import read

WRITERS = [sheet.write_csv, sheet.write_xlsx]
quick = settings(derandomize=True, deadline=None, database=None, max_examples=40)

PIECES = [
    *"aЯ1 ,;|\t\n\"'=+-@\\<&é🙂",
    "_x0041_",
    "&amp;",
    "<b>1</b>",
    "Theme: ",
    "answer",
    "question",
    "---",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).map(str.strip)
words = texts.filter(bool)
lists = st.lists(words, max_size=2).map(tuple)
cats = st.builds(
    draft.Cat,
    theme=texts,
    minimum=st.integers(0, 100),
    maximum=st.integers(100, 900),
    step=st.integers(0, 50),
    may_keep=st.booleans(),
    told=st.sampled_from(["before", "after", "no_question"]),
)
plain = {
    "price": st.integers(-100, 5000),
    "content": st.tuples(st.builds(draft.Item, text=words)),
    "right": st.lists(words, min_size=1, max_size=3).map(tuple),
    "wrong": lists,
    "info": st.builds(draft.Info, authors=lists, sources=lists, comment=texts, host_comment=texts),
}
questions = st.builds(
    draft.Question,
    kind=st.sampled_from(["simple", "cat", "auction", "no_risk", "for_all", "stake_all"]),
    **plain,
) | st.builds(draft.Question, kind=st.just("cat"), cat=cats, **plain)
themes = st.builds(
    draft.Theme,
    name=words,
    questions=st.lists(questions, min_size=1, max_size=2).map(tuple),
    info=st.builds(draft.Info, comment=texts),
)
rounds = st.builds(
    draft.Round,
    name=st.sampled_from(["Warm-up", "Round 7", "Финал", "=Warm-up"]),
    final=st.booleans(),
    themes=st.lists(themes, min_size=1, max_size=2, unique_by=lambda each: name_key(each.name)).map(
        tuple
    ),
)
packs = st.builds(
    draft.Pack,
    title=words | st.just("Что? Где? Когда?"),
    rounds=st.lists(rounds, min_size=1, max_size=3, unique_by=lambda each: each.name).map(tuple),
)


def written(write, pack):
    stream = BytesIO()
    write(pack, stream)
    return stream.getvalue()


def pack_of(*questions):
    theme = draft.Theme(name="A", questions=questions)
    return draft.Pack(title="Quiz", rounds=(draft.Round(name="One", themes=(theme,)),))


def asking(text, answer, **fields):
    return draft.Question(price=100, content=(draft.Item(text=text),), right=(answer,), **fields)


def mangle(data, edits):
    for position, length, new in edits:
        start = position % (len(data) + 1)
        data = data[:start] + new + data[start + length :]
    return data


@pytest.mark.parametrize("write", WRITERS)
@quick
@given(pack=packs, language=st.sampled_from(["en", "ru"]))
def test_export_then_import_returns_the_same_pack(write, pack, language):
    with translation.override(language):
        reading = read(written(write, pack))

    assert (reading.pack, reading.notes, sheet.losses(pack)) == (pack, [], [])


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_template_imports_whole(write, language):
    with translation.override(language):
        template = sheet.template()
        reading = read(written(write, template))

    assert (reading.pack.rounds, reading.notes) == (template.rounds, [])


@pytest.mark.parametrize("write", WRITERS)
def test_options_and_control_characters_survive(write):
    options = tuple(draft.Option(label=x, content=(draft.Item(text=f"{x}; so"),)) for x in "AB")
    pack = pack_of(asking("Which\x0bone?", "B", options=options, answer_kind="select"))

    assert read(written(write, pack)).pack == pack


def test_russian_csv_has_a_bom_semicolons_and_no_formulas():
    with translation.override("ru"):
        data = written(sheet.write_csv, pack_of(asking("=1+1", "-2")))

    assert data.decode() == (
        '\ufeff"Раунд";"Тема";"Цена";"Вопрос";"Ответ";"Зачёт";"Тип";"Комментарий";"Пакет"\r\n'
        '"One";"A";100;"\'=1+1";"\'-2";"";"";"";"Quiz"\r\n'
    )


def test_xlsx_text_is_never_a_formula_or_an_error():
    page = load_workbook(BytesIO(written(sheet.write_xlsx, pack_of(asking("=1+1", "#N/A"))))).active

    cells = [(cell.value, cell.data_type) for cell in page[2][2:5]]
    assert cells == [(100, "n"), ("=1+1", "s"), ("#N/A", "s")]


def test_losses_count_what_this_pack_loses():
    picture = draft.Item(kind="image", file="a.png")
    pack = pack_of(
        draft.Question(content=(picture,), answer_content=(picture,)),
        draft.Question(gap=True),
        asking("How many?", "5", answer_kind="number"),
    )

    assert sheet.losses(pack) == [
        "1 empty cell of the board is left out.",
        "2 pictures, sounds or videos are left out.",
        "1 question with no text and no written answer is left out.",
        "1 question loses its special type or form of answer.",
    ]


def test_namesake_themes_stay_apart():
    theme = draft.Theme(name="A", questions=(asking("One?", "1"),))
    pack = draft.Pack(rounds=(draft.Round(themes=(theme, theme)),))

    back = read(written(sheet.write_csv, pack)).pack

    assert [each.name for each in back.rounds[0].themes] == ["A", "A (2)"]
    assert sheet.losses(pack) == [
        "1 round or theme is renamed, since each needs a name of its own."
    ]


edits = st.lists(
    st.tuples(
        st.integers(0, 9000),
        st.integers(0, 6),
        st.binary(max_size=3) | st.sampled_from(PIECES).map(str.encode),
    ),
    min_size=1,
    max_size=4,
)


def rounds_or_refusal(content):
    try:
        return read(content).pack.rounds
    except draft.Refused as refusal:
        return str(refusal)


@pytest.mark.parametrize("write", WRITERS)
@quick
@given(edits=edits)
def test_a_mangled_file_gives_rounds_or_is_refused_in_words(write, edits):
    assert rounds_or_refusal(mangle(written(write, sheet.template()), edits))


@quick
@given(edits=edits, part=st.sampled_from(["sheet1.xml", "styles.xml", "workbook.xml", ".rels"]))
def test_a_workbook_with_mangled_xml_gives_rounds_or_is_refused_in_words(edits, part):
    stream = BytesIO()
    source = ZipFile(BytesIO(written(sheet.write_xlsx, sheet.template())))
    with source, ZipFile(stream, "w") as target:
        for name in source.namelist():
            target.writestr(name, mangle(source.read(name), edits if name.endswith(part) else []))

    assert rounds_or_refusal(stream.getvalue())


@settings(quick, max_examples=200)
@given(st.lists(st.sampled_from([*PIECES, "100", "\nQuestions,A\n", "\nAnswers,A\n", "q,a\n"])))
def test_any_pasted_text_gives_themes_or_a_note(pieces):
    found, notes = read_rounds("".join(pieces))

    assert found or notes
