"""Word files and workbooks, with their pictures, and the files that are refused by name."""

from io import BytesIO
from zipfile import ZipFile

import docx
import odfdo
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.drawing.image import Image

from packs import draft
from tests.packs.reading import boards, listed, messages, questions, read
from tests.packs.sample_packs import picture

RED, BLUE = picture(colour="red"), picture(colour="blue")
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def saved(document):
    stream = BytesIO()
    document.save(stream)
    return stream.getvalue()


def zipped(*names):
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name in names:
            archive.writestr(name, "<a/>")
    return stream.getvalue()


def word(*lines):
    document = docx.Document()
    for line in lines:
        if isinstance(line, bytes):
            document.add_picture(BytesIO(line))
        elif isinstance(line, list):
            table = document.add_table(len(line), len(line[0]))
            for row, texts in zip(table.rows, line, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        else:
            document.add_paragraph(*line) if isinstance(line, tuple) else document.add_paragraph(
                line
            )
    return document


def pictures(source, content):
    found = []
    for item in content:
        if item.kind == "image":
            with source.open_file(item.file) as stream:
                found.append(stream.read())
    return found


def test_a_picture_in_word_goes_with_its_question_or_its_answer():
    lines = ["Тема: Цвета", "10. Что это?", RED, "Ответ: Красный", BLUE, "", RED, "20. А это?"]

    source = read(saved(word(*lines, "Ответ: Тоже")))

    first, second = questions(source)
    assert [row[2:] for row in listed(source.pack)] == [("Что это?", "Красный"), ("А это?", "Тоже")]
    assert pictures(source, first.content) == pictures(source, second.content) == [RED]
    assert (pictures(source, first.answer_content), second.answer_content) == ([BLUE], ())
    assert (first.content[0].with_next, messages(source)) == (True, [])


def test_words_own_numbers_and_headings_are_read():
    document = word(
        ("Cup", "Title"),
        ("Rivers", "Heading 1"),
        *(("Who is long?", "List Number"), "Answer: Nile"),
        *(("Who is wide?", "List Number"), "Answer: Amazon"),
    )
    for pattern in document.part.numbering_part.element.xpath("//w:lvlText[@w:val='%1.']"):
        pattern.attrib[pattern.keys()[0]] = "%10."

    pack = read(saved(document)).pack

    assert (pack.title, listed(pack)) == (
        "Cup",
        [("Rivers", 10, "Who is long?", "Nile"), ("Rivers", 20, "Who is wide?", "Amazon")],
    )


def test_word_reads_as_it_is_shown_with_changes_accepted():
    document = word("1. What is 10", "Answer: ")
    asked, answered = document.paragraphs
    asked.add_run("2").font.superscript = True
    for change in (
        "<w:del {}><w:r><w:t>20</w:t></w:r></w:del>",
        "<w:ins {}><w:r><w:t>100</w:t></w:r></w:ins>",
    ):
        answered._p.append(parse_xml(change.format(nsdecls("w"))))

    assert listed(read(saved(document)).pack) == [("Theme 1", 100, "What is 10²", "100")]


def test_struck_out_and_hidden_words_stay_out():
    document = word("1. Who hoots?", "Answer: ")
    asked, answered = document.paragraphs
    asked.add_run(" OWL").font.hidden = True
    answered.add_run("Crow").font.strike = True
    answered.add_run("Owl").font.strike = False

    source = read(saved(document))

    assert listed(source.pack) == [("Theme 1", 100, "Who hoots?", "Owl")]
    assert messages(source) == ["Hidden text was left out."]


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("# A\n1. Is __init__ in C:\\*.txt?\nAnswer: No", "Is __init__ in C:\\*.txt?"),
        ("# A\n1. Who? ![x](data:image/png;base64,A)\nAnswer: No", "Who?"),
        (f"<p>{'<font>' * 1200}1. Who<s> else</s>?<br>Answer: No", "Who?"),
    ],
    ids=["signs", "cut picture", "unclosed tags"],
)
def test_untidy_markup_still_gives_its_question(text, asked):
    assert [row[2:] for row in listed(read(text).pack)] == [(asked, "No")]


def test_tables_in_word_take_the_headings_above_them():
    header = ["Цена", "Вопрос", "Ответ"]
    document = word(
        *("Раунд 1", "Реки", [header, ["10", "Кто длиннее?", "Нил"]]),
        *("Звери", [header, ["10", "Кто выше?", "Жираф"]]),
        *("Финал", "Тема: Цвета", [header, ["", "", "Красный"]]),
    )
    document.tables[2].cell(1, 1).paragraphs[0].add_run().add_picture(BytesIO(RED))

    source = read(saved(document))

    assert boards(source.pack) == [("Раунд 1", ["Реки", "Звери"]), ("Финал", ["Цвета"])]
    assert (pictures(source, questions(source)[2].content), messages(source)) == ([RED], [])


@pytest.mark.parametrize("turned", [False, True])
def test_a_board_drawn_in_word_with_answers_in_its_cells(turned):
    grid = [["", "100", "200"]]
    grid += [[name, *(f"{name}{n}?\nAnswer: {n}" for n in (1, 2))] for name in ("Sea", "Sky")]

    pack = read(saved(word([*map(list, zip(*grid, strict=True))] if turned else grid))).pack

    assert listed(pack) == [
        (name, n * 100, f"{name}{n}?", str(n)) for name in ("Sea", "Sky") for n in (1, 2)
    ]


def test_a_picture_in_a_workbook_goes_with_its_row():
    book = openpyxl.Workbook()
    for row in (["Question", "Answer"], ["What?", "Red"], [None, "Blue"]):
        book.active.append(row)
    for content, corner in ((RED, "D2"), (BLUE, "A3"), (RED, "B3")):
        book.active.add_image(Image(BytesIO(content)), corner)

    source = read(saved(book))

    first, second = questions(source)
    assert (pictures(source, first.content), pictures(source, second.content)) == ([RED], [BLUE])
    assert (pictures(source, second.answer_content), second.right) == ([RED], ("Blue",))
    assert messages(source) == []


def test_an_opendocument_sheet_reads_as_shown_with_its_pictures():
    book, table = odfdo.Document("spreadsheet"), odfdo.Table("Quiz")
    table.set_values([["Question", "Answer"]])
    asked = odfdo.Cell("How much is red?")
    asked.append(odfdo.Frame.image_frame(book.add_file(BytesIO(RED))))
    table.set_cell("A2", asked)
    answered = odfdo.Cell(0.125, cell_type="percentage")
    answered.text_content = "12.5%"
    table.set_cell("B2", answered)
    book.body.clear()
    book.body.append(table)

    source = read(saved(book))

    assert listed(source.pack) == [("Theme 1", 100, "How much is red?", "12.5%")]
    assert pictures(source, questions(source)[0].content) == [RED]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped("ppt/presentation.xml"), "a PowerPoint presentation. Copy its questions"),
        (zipped("Index/Document.iwa"), "Pages, Numbers or Keynote"),
        (zipped("mimetype", "content.xml"), "OpenDocument text .* save it as .docx"),
        (zipped("word/document.xml"), "damaged or cut short"),
        (zipped("xl/workbook.xml"), "damaged or cut short"),
        (saved(word("Hello"))[:3000], "damaged or cut short"),
        (OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "an old Word document"),
        (OLD_OFFICE + "EncryptedPackage\0".encode("utf-16-le"), "protected by a password"),
        (OLD_OFFICE, "damaged or cut short"),
        (b"%PDF-1.7", "a PDF document"),
        (RED, "a picture, a sound or a video. .* drop it on a theme"),
        (bytes(range(256)), "neither a document, a table nor text"),
        (b"::One:: Who hoots? {=Owl ~Cat}", "GIFT"),
        (b'<?xml version="1.0"?><quiz/>', "an XML file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_what_the_file_is(content, cause):
    with pytest.raises(draft.Refused, match=cause):
        read(content, "Quiz.docx")


def test_a_long_json_list_has_too_many_questions(settings):
    settings.MAX_QUESTIONS = settings.MAX_ARCHIVE_ENTRIES = 2

    with pytest.raises(draft.Refused, match="too many questions"):
        read("[" + ",".join(['{"q": "Who?", "a": "Me"}'] * 3) + "]")
