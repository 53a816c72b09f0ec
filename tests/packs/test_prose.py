"""Questions as authors and chatbots write them."""

from contextlib import suppress
from random import Random

import pytest

from packs import draft
from tests.packs.reading import boards, listed, messages, questions, read

TOURNAMENT = """Кубок двора
Редактор: Редакция

1 тур
1. Реки
Автор: Первая команда
(Все ответы — реки.)
10. На ЭТОЙ РЕКЕ стоит Каир,
столица Египта.
Ответ: Нил.
Комментарий: Длинная река.
Очень длинная.
Источники:
1. http://a.example/1
2. http://a.example/2
20. Закончите строку:
Чуден ОН при тихой погоде
Ответ: Днепр. Зачёт: Славутич, Борисфен. Незачёт: Днестр.
30. У этого вопроса нет ответа.
40. (Кот в мешке) 1812 год: у ЭТОЙ РЕКИ разбили французов. Ответ: Березина (зачёт: по смыслу).
2. Что? Где? Когда?
10. Птица клуба.
Ответ — Сова
ГОРОДА
10. Столица Перу.
Ответ:
Лима.
20. Блиц:
1. Столица Чили.
2. Столица Кубы.
Ответ:
1. Сантьяго.
2. Гавана.

Финал
Тема «Космос»
Год первого спутника.
Ответ: 1957.
"""
DATABASE = """Вопрос 1:
Реки
   1. На этой реке стоит Каир, и этот вопрос не поместился в одну
строку.
   2. Самая длинная в Европе.

Ответ:
   1. Нил.
   2. Волга. Зачет: Итиль.

Комментарий:
   2. Впадает в Каспий.

Автор:
Первая команда

Вопрос 2:
Звери
   1. (pic: 2001.jpg) Кто это?
   2. Длинная шея.

Ответ:
   1. Бобр.
   2. Жираф.
"""
CHATBOT = """Sure! Here's a quiz for your party:

# Birthday

## Round 1

### 🌍 Category 1: Geography
- **$200:** 2*3*4 gives this many time zones.
  **Answer:** 24

### 🎬 Movies
**100 points** – Who directed *Jaws*?
✅ Answer: Spielberg

---

## Final Jeopardy
**Category:** Space
**Clue:** First man on the Moon.
**Response:** Armstrong

Let me know if you want more!
"""
BIRDS = [("Birds", 100, "Who hoots, at night?", "An owl"), ("Birds", 200, "How many wings?", "2")]


def test_a_tournament_keeps_its_themes_prices_and_answers():
    source = read(TOURNAMENT)

    assert (source.pack.title, source.pack.info.authors) == ("Кубок двора", ("Редакция",))
    assert [(each.name, each.final) for each in source.pack.rounds] == [
        ("1 тур", False),
        ("Финал", True),
    ]
    assert listed(source.pack) == [
        ("Реки", 10, "На ЭТОЙ РЕКЕ стоит Каир, столица Египта.", "Нил"),
        (
            "Реки",
            20,
            "Закончите строку:\nЧуден ОН при тихой погоде",
            "Днепр",
            "Славутич",
            "Борисфен",
        ),
        ("Реки", 30, "У этого вопроса нет ответа."),
        ("Реки", 40, "1812 год: у ЭТОЙ РЕКИ разбили французов.", "Березина"),
        ("Что? Где? Когда?", 10, "Птица клуба.", "Сова"),
        ("ГОРОДА", 10, "Столица Перу.", "Лима"),
        ("ГОРОДА", 20, "Блиц:\n1. Столица Чили.\n2. Столица Кубы.", "1. Сантьяго.\n2. Гавана"),
        ("Космос", 0, "Год первого спутника.", "1957"),
    ]
    assert [(note.message, note.place) for note in source.notes] == [
        ("Row 19: There is no answer.", (0, 0, 2))
    ]


def test_a_tournament_keeps_what_stands_around_its_questions():
    source = read(TOURNAMENT)
    nile, dnieper, _unanswered, cat, *_rest = questions(source)

    assert source.pack.rounds[0].themes[0].info == draft.Info(
        authors=("Первая команда",), comment="(Все ответы — реки.)"
    )
    assert nile.info == draft.Info(
        sources=("http://a.example/1", "http://a.example/2"),
        comment="Длинная река.\nОчень длинная.",
    )
    assert dnieper.wrong == ("Днестр",)
    assert (cat.kind, cat.info.host_comment) == ("cat", "по смыслу")


def test_the_question_database_lists_a_themes_answers_below_it():
    source = read(DATABASE)
    _nile, volga, beaver, _giraffe = questions(source)

    assert listed(source.pack) == [
        ("Реки", 100, "На этой реке стоит Каир, и этот вопрос не поместился в одну строку.", "Нил"),
        ("Реки", 200, "Самая длинная в Европе.", "Волга", "Итиль"),
        ("Звери", 100, "Кто это?", "Бобр"),
        ("Звери", 200, "Длинная шея.", "Жираф"),
    ]
    assert volga.info.comment == "Впадает в Каспий."
    assert beaver.content[1] == draft.Item(kind="image", name="2001.jpg")
    assert source.pack.rounds[0].themes[0].info.authors == ("Первая команда",)


def test_a_chatbots_reply_loses_only_its_chat():
    source = read(CHATBOT)

    assert source.pack.title == "Birthday"
    assert [each.final for each in source.pack.rounds] == [False, True]
    assert listed(source.pack) == [
        ("Geography", 200, "2*3*4 gives this many time zones.", "24"),
        ("Movies", 100, "Who directed Jaws?", "Spielberg"),
        ("Space", 0, "First man on the Moon.", "Armstrong"),
    ]
    assert [message[:6] for message in messages(source)] == ["“Sure!", "“Let m"]


@pytest.mark.parametrize(
    "text",
    [
        "Theme: Birds\n100. {0}\nAnswer: {1}.\n200. {2}\nAnswer: {3}.",
        "Birds\n\n1) {0}\n\nAnswer: {1}\n\n2) {2}\n\nAnswer: {3}",
        "1. Birds\n100 {0}\nANSWER - {1}\n200 {2}\nANSWER - {3}",
        "Тема 1\nBirds\nВопрос за 100: {0}\nОтвет: {1}\nЗа 200. {2} Ответ: {3}",
        "Category: Birds\nQ: {0}\nA: {1}\nQ2: {2} A: {3}",
        "Birds:\nQuestion 1 (100 points):\n{0}\nCorrect answer: {1}\nQuestion 2\n{2}\nAnswer:\n{3}",
        "Question: {0}\nAnswer: {1}\nTopic: Birds\n\nQuestion: {2}\nAnswer: {3}\nTopic: Birds",
        "Category: Birds\n$100\nAnswer: {0}\nQuestion: {1}\n$200\nAnswer: {2}\nQuestion: {3}",
        "**Birds**\n\n1. **{0}**\n   - *Answer:* {1}\n2. **{2}**\n   - *Answer:* {3}",
        "## Birds\n- {0}\n  Answer: {1}\n- {2}\n  Answer: {3}",
        "Theme:\xa0Birds\n1.\xa0{0}\xa0—\xa0{1}\n2.\xa0{2}\xa0—\xa0{3}",
        "Birds for $100\n{0}\nAnswer: {1}\n\nBirds - 200\nQ: {2}\nA: {3}",
        "Birds за 100. {0}\nОтвет: {1}\nBirds за 200. {2}\nОтвет:\n{3}.",
        "Birds\n1. {0}\nAnswer: {1}\n100 points\n2. {2}\nAnswer: {3}\n200 points",
        "Birds\n1. {0}\n2. {2}\nОтветы: 1. {1}, 2. {3}",
        "Birds\n1. {0}\n2. {2}\n\n1. {1}\n2. {3}",
        "## Birds\n### {0}\n<details><summary><b>Answer</b></summary>\n{1}</details>\n\n"
        "### {2}\n<details><summary>Answer</summary>\n\nAnswer: {3}</details>",
        "Birds\n1. {0} — {1}\n2. {2} - {3}",
        "Birds\n100. {0} ({1})\n200. {2} ({3})",
        "Birds\n1. {0} (Answer: {1})\n2. {2} (Answer: {3})",
        "Birds\n\n{0} {1}\n{2} {3}",
        "Birds\n\n{0}\n{1}\n\n{2}\n{3}",
        "Birds\n1. {0}\n2. {2}\n\nAnswers\n\nBirds\n1. {1}\n2. {3}",
        "Round 1: Birds\n1. {0}\n2. {2}\nAnswer key:\nRound 1\n1. {1}\n2. {3}",
        "#T Birds\n\n№ 100\n? {0}\n! _{1}_.\n\n№ 200\n? {2}\n! {3}",
        "<h2>Birds</h2><ol><li><p>{0}<p><b>Answer:</b> {1}<li>{2}<br>Answer: {3}</ol>",
        "{{\\rtf1\\ansi Birds\\par 100. {0}\\par Answer: {1}\\par 200. {2}\\par Answer: {3}}}",
        "```text\nTheme: Birds\n100 | {0} | {1}\n200 | {2} | {3}\n```",
    ],
)
def test_ways_to_write_one_theme(text):
    source = read(text.format(*BIRDS[0][2:], *BIRDS[1][2:]))

    assert (listed(source.pack), messages(source)) == (BIRDS, [])


@pytest.mark.parametrize(
    "options",
    [
        "A. Cat\nB. Owl\nC. Dog\nANSWER: B",
        "a) Cat\nb) Owl\nc) Dog\nAnswer: b) Owl",
        "A: Cat\nB: Owl\nC: Dog\nAnswer: owl",
        "A) Cat B) Owl C) Dog\nCorrect answer: B",
        "а) Cat\nб) Owl\nв) Dog\nПравильный ответ: б",
        "A. Cat\nB. Owl\nC. Dog\nОтвет: В",
        "1) Cat\n2) Owl\n3) Dog\nОтвет: 2",
        "- Cat\n- Owl\n- Dog\nAnswer: Owl",
        "Options: Cat, Owl, Dog\nAnswer: Owl",
        "a) Cat\n*b) Owl\nc) Dog",
        "а) Cat\nб) Owl +\nв) Dog",
        "- [ ] Cat\n- [x] Owl\n- [ ] Dog",
        "- Cat\n- **Owl**\n- Dog",
        "a) Cat\nb) Owl ✅\nc) Dog",
        "a) Cat\n**b) Owl**\nc) Dog",
    ],
)
def test_ways_to_write_options(options):
    source = read(f"1. Who hoots?\n{options}\n\n2. Who flies?\n{options}")

    assert listed(source.pack) == [
        ("Theme 1", 100, "Who hoots?", "Owl"),
        ("Theme 1", 200, "Who flies?", "Owl"),
    ]
    for question in questions(source):
        assert [option.content[0].text for option in question.options] == ["Cat", "Owl", "Dog"]
        assert question.answer_kind == "select"


@pytest.mark.parametrize(
    "question",
    [
        "100 years ago, who ruled?",
        "1812 — год какой войны?",
        "А. С. Пушкин написал это?",
        "Choose the right answer: who hoots?",
        "Тема любви главная в этом романе.",
        "-5 plus 10 is what?",
        "Which tag is <b>?",
    ],
)
def test_a_question_that_only_looks_labelled_stays_whole(question):
    pack = read(f"{question}\nAnswer: One\n\nWho?\nAnswer: Two").pack

    assert listed(pack) == [("Theme 1", 100, question, "One"), ("Theme 1", 200, "Who?", "Two")]


def test_a_response_on_the_next_line_may_itself_be_a_question():
    pack = read("Birds\n$100: It hoots.\nWhat is an owl?\n$200: It quacks.\nWhat is a duck?").pack

    assert [row[-1] for row in listed(pack)] == ["What is an owl?", "What is a duck?"]


def test_a_final_needs_no_number():
    pack = read("Тема: А\n10. Кто? (Я)\n20. Где? (Тут)\n\nФинал\nТема: Б\nКогда? (Утром)").pack

    assert listed(pack)[-1] == ("Б", 0, "Когда?", "Утром")


def test_a_word_to_the_host_is_kept_from_the_players():
    [question] = questions(read("10. [Ведущему: не спешить.] Кто &eacute;то?\nОтвет:\nАвтор."))

    assert (question.content[0].text, question.right) == ("Кто éто?", ("Автор",))
    assert question.info.host_comment == "не спешить."


def test_the_tenth_of_a_list_does_not_cost_ten():
    pack = read("Theme: A\n" + "".join(f"{n}. Who?\nAnswer: Me\n" for n in range(1, 12))).pack

    assert [row[1] for row in listed(pack)] == list(range(100, 1200, 100))


def test_a_tournaments_final_of_whole_themes_is_played_as_a_board():
    theme = "".join(f"{price}. Кто?\nОтвет: Я\n" for price in (10, 20, 30))

    pack = read(f"Финал\nТема: Одна\n{theme}Тема: Другая\n{theme}").pack

    assert (boards(pack), pack.rounds[0].final) == ([("Финал", ["Одна", "Другая"])], False)


@pytest.mark.parametrize(
    "text",
    [
        "It was a dark night, and the rain fell.\nNobody came, so we left.\nThe end, at last.",
        "1. Who hoots, at night?\n2. Who barks, loudly?\n3. Who mews, softly?",
    ],
)
def test_text_with_no_answers_is_not_cut_at_its_commas(text):
    with pytest.raises(draft.Refused, match="No questions with answers"):
        read(text)


def test_shuffled_and_cut_lines_give_a_pack_or_a_refusal():
    lines = [
        *f"{TOURNAMENT}{DATABASE}{CHATBOT}".splitlines(),
        "Чемпионат:",
        "a) 1",
        "b) 2",
        "1 | 2",
    ]
    random = Random(1)
    read_well = 0

    for _attempt in range(300):
        chosen = random.choices(lines, k=random.randint(1, 12))
        with suppress(draft.Refused):
            read("\n".join(line[: random.choice([3, 10, 200])] for line in chosen))
            read_well += 1

    assert 0 < read_well < 300
