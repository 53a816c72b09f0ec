import json
import time

import pytest

from packs import draft
from packs.formats import sheet
from tests.shared import shared_file

HEADER = "theme,price,question,answer\n"
ARCHIVE = (
    "round\tclue_value\tdaily_double_value\tcategory\tcomments\tanswer\tquestion\tair_date\tnotes\n"
)


def listed(pack):
    return [
        (pack.rounds[r].themes[t].name, q.price, *(item.text for item in q.content), *q.right)
        for (r, t, _index), q in draft.places(pack)
    ]


def said(notes):
    return [(note.message, note.place) for note in notes]


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("archive.tsv", "a J! Archive dump, separated by tabs"),
        ("clean.csv", "a row per question, separated by commas"),
        ("excel-ru.csv", "a row per question, separated by semicolons"),
        ("grid.csv", "a JeopardyLabs grid, separated by commas"),
        ("no-prices.csv", "a row per question, separated by commas"),
        ("pasted.txt", "pasted themes"),
    ],
)
def test_every_sample_gives_the_expected_pack(name, layout):
    expected = json.loads(shared_file("sheets/expected.json").read_bytes())

    reading = sheet.read(shared_file(f"sheets/{name}"), name)

    assert listed(reading.pack) == [tuple(question.values()) for question in expected]
    assert (reading.notes, reading.layout) == ([], layout)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, encoding, separator, end):
    text = (
        'Пятница~~~\n\n ОТВЕТ ~Тема~Вопрос:~Цена (руб.)\nЁж~Лес~ "Кто, а?\nКолючий; ""да"""~1 000'
    )
    text += "\n~~~\nУж~~Кто ползёт?~$2000\n"
    path = tmp_path / "upload"
    path.write_bytes(text.replace("~", separator).replace("\n", end).encode(encoding))

    pack, notes, _layout = sheet.read(path, "лес.csv")

    assert (pack.title, notes) == ("Пятница", [])
    assert listed(pack) == [
        ("Лес", 1000, 'Кто, а?\nКолючий; "да"', "Ёж"),
        ("Лес", 2000, "Кто ползёт?", "Уж"),
    ]


@pytest.mark.parametrize("price", ["1,000", "1.000", "1'000", "€1.000,00", "1000.0", "1 000 руб."])
def test_ways_to_write_a_price(price):
    pack, notes, _layout = sheet.read_text(f'{HEADER}A,"{price}",One?,1')

    assert (listed(pack), notes) == ([("A", 1000, "One?", "1")], [])


def test_faults_are_named_by_the_row_that_a_spreadsheet_shows():
    text = 'theme,price,question,answer,mood\nA,1.5,"Two\nlines?",1\n\nA,200,Lone?\nA,300\n'
    text += 'A,400,Well, why?,No,so\nA,500,"Open?,5\nA,600,"Fine?",6'

    pack, notes, _layout = sheet.read_text(text)

    assert listed(pack)[-2:] == [("A", 500, '"Open?', "5"), ("A", 600, "Fine?", "6")]
    assert said(notes) == [
        ("Row 1: The column “mood” is unknown or repeated, and was left out.", None),
        ("Row 2: “1.5” is not a price, so the question costs 100.", (0, 0, 0)),
        ("Row 4: There is no answer.", (0, 0, 1)),
        ("Row 5: “A | 300” is not a question, and was left out.", None),
        ("Row 6: “so” is under no header and was left out. Check the row's cells.", (0, 0, 2)),
        ("Row 7: A quote is not closed, so the cells may be split wrongly.", (0, 0, 3)),
    ]


def test_howardchung_rounds_set_the_prices_and_a_daily_double_is_an_auction():
    text = "round,cat,q,a,dd\nfinal,F,Last?,3,\ndouble,B,Two?,2,TRUE\njeopardy,A,One?,1,false"

    pack = sheet.read_text(text).pack

    assert listed(pack) == [
        ("A", 100, "One?", "1"),
        ("B", 200, "Two?", "2"),
        ("F", 0, "Last?", "3"),
    ]
    assert [each.final for each in pack.rounds] == [False, False, True]
    assert [q.kind for _place, q in draft.places(pack)] == ["simple", "auction", "simple"]


def test_an_archive_dump_swaps_its_columns_and_keeps_its_games_apart():
    text = ARCHIVE + '1\t200\t900\tA\tBe brief\t"Open\t"Up"\t2001-01-01\t\n'
    text += '3\t0\t0\tF\t\tIt\\\'s \\"last\\"\tEnd"\t2001-01-01\t\n'
    text += "1\t200\t0\tA\t\tLater\tYes\t2001-01-02\t"

    pack, notes, _layout = sheet.read_text(text)

    assert listed(pack) == [
        ("A", 200, '"Open', '"Up"'),
        ("F", 0, 'It\'s "last"', 'End"'),
        ("A", 200, "Later", "Yes"),
    ]
    assert [(each.name, each.final) for each in pack.rounds] == [
        ("", False),
        ("", True),
        ("Round 1, 2001-01-02", False),
    ]
    theme = pack.rounds[0].themes[0]
    assert (theme.info.comment, theme.questions[0].kind) == ("Be brief", "auction")
    assert said(notes) == [
        ("The file holds 2 games, by air date. Each has rounds of its own.", None)
    ]


def test_a_grid_finds_answers_by_price_and_theme():
    text = "Questions,A,B\n100,a1?,b1?\n200,a2?,b2?\nAnswers,B,A\n200,b2,a2"

    pack, notes, _layout = sheet.read_text(text)

    assert listed(pack) == [
        ("A", 100, "a1?"),
        ("A", 200, "a2?", "a2"),
        ("B", 100, "b1?"),
        ("B", 200, "b2?", "b2"),
    ]
    assert [note.place for note in notes] == [(0, 0, 0), (0, 1, 0)]


@pytest.mark.parametrize("between", ["", "Answers", ",A,B,C,D,E,F"])
def test_a_jparty_sheet_has_two_rounds_daily_doubles_and_a_final(between):
    lines = []
    for step, themes, doubles in [(200, "ABCDEF", "C4"), (400, "GHIJKL", '"B15, G19"')]:
        lines.append(f",{','.join(themes)},{doubles}")
        lines += [f"${n * step}," + ",".join(f"{t}{n}?" for t in themes) for n in range(1, 6)]
        lines.append(between if step == 200 else "")
        lines += [f"${n * step}," + ",".join(f"{t}{n}" for t in themes) for n in range(1, 6)]
        lines.append("")

    pack, notes, layout = sheet.read_text("\n".join([*lines, "Final,Z,Last?,End"]))

    assert (layout, notes) == ("a JParty grid, separated by commas", [])
    assert listed(pack) == [
        (theme, n * step, f"{theme}{n}?", f"{theme}{n}")
        for step, themes in [(200, "ABCDEF"), (400, "GHIJKL")]
        for theme in themes
        for n in range(1, 6)
    ] + [("Z", 0, "Last?", "End")]
    auctions = [place for place, q in draft.places(pack) if q.kind == "auction"]
    assert auctions == [(0, 1, 2), (1, 0, 0), (1, 5, 4)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "No questions were found"),
        (HEADER.encode(), "No questions were found"),
        (b"name,age\nAnn,30", "row 1 begins with “name,age”"),
        (b"\ntheme;question;reply\nA;One?;1", "row 2 has no “Answer” column"),
        (b"question,clue,answer\na,b,c", "“question” and “clue” mean the same"),
        (b"Questions,A,B\n100,a?,b?", "no “Answers” row follows"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Office file"),
        (b"%PDF-1.7", "paste them as text"),
        (b"<html><table>", "web page"),
        (bytes(range(256)), "neither a spreadsheet nor text"),
        (b"PK\x03\x04 and no more", "damaged or cut short"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, content, cause):
    (tmp_path / "upload").write_bytes(content)

    with pytest.raises(draft.Refused, match=cause):
        sheet.read(tmp_path / "upload", "quiz.csv")


def test_too_many_questions_are_refused(settings):
    settings.MAX_QUESTIONS = 2

    with pytest.raises(draft.Refused, match="JEOPARDY_MAX_QUESTIONS"):
        sheet.read_text(HEADER + "A,100,One?,1\n" * 3)


@pytest.mark.parametrize("piece", ["a,b;c\n", '"', '",', "\n", ", ", "word ", "#", "(", "|"])
def test_a_big_file_of_no_known_layout_is_refused_quickly(piece):
    text = piece * (5_000_000 // len(piece))
    started = time.process_time()

    with pytest.raises(draft.Refused):
        sheet.read_text(text)

    assert time.process_time() - started < 2


def test_ten_times_the_rows_take_about_ten_times_as_long():
    def seconds(count):
        text = HEADER + "".join(f'T{n // 5},100,"Why, {n}?",So\n' for n in range(count))
        started = time.process_time()
        assert len(listed(sheet.read_text(text).pack)) == count
        return time.process_time() - started

    assert seconds(10_000) < 30 * seconds(1_000)


def test_other_spellings_of_a_round_or_theme_do_not_split_it():
    text = "round,theme,q,a\n,Мой край,One?,1\nRound 1,МОЙ  КРАЙ,Two?,2\n"
    text += "JEOPARDY,Мои\u0306 край,Three?,3"

    pack, notes, _layout = sheet.read_text(text)

    assert [row[:2] for row in listed(pack)] == [("Мой край", price) for price in (100, 200, 300)]
    assert (len(pack.rounds), notes) == (1, [])


def test_spreadsheet_errors_and_strange_rounds_in_a_dump_are_named():
    notes = sheet.read_text(ARCHIVE + "n/a\t200\t0\tA\t\tOne?\t#REF!\t2001-01-01\t").notes

    assert [note.message for note in notes] == [
        "Row 2: “n/a” is not a round's number, so it became a round of its own.",
        "Row 2: A cell shows the error “#REF!”.",
    ]
