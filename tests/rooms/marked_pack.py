"""A .siq in which every secret is a word that stands nowhere else.

The word is plain ASCII, which no escaping changes, set among characters that each kind does change.
"""

from xml.sax.saxutils import escape, quoteattr

from tests.packs.sample_packs import picture, write_siq

CAT_PRICE = 4_817_263
TOGETHER = 'waitForFinish="False"'


def word(name):
    return f"hidden{name}within"


def marked(name):
    return f'«Ё» <{word(name)}> & "it\'s"'


def write(folder):
    files = {}

    def text(name):
        return escape(marked(name))

    def info(name, authors=""):
        return (
            f"<info>{authors}<sources><source>{text(f'{name}_source')}</source></sources>"
            f"<comments>{text(f'{name}_comment')}</comments>"
            f"<showmanComments>{text(f'{name}_note')}</showmanComments></info>"
        )

    def image(name):
        file = f"{word(f'{name}_file')}.png"
        files[f"Images/{file}"] = picture() + word(name).encode()
        return f'<item type="image" isRef="True" {TOGETHER}>{file}</item>'

    def question(name, kind="", params=""):
        return (
            f'<question price="100" type="{kind}">{info(name)}<params>{params}'
            f'<param name="question" type="content"><item {TOGETHER}>{text(f"{name}_text")}</item>'
            f'<item placement="replic" {TOGETHER}>{text(f"{name}_line")}</item>'
            f"{image(f'{name}_picture')}"
            f'<item type="image">http://127.0.0.1/{word(f"{name}_link")}</item></param>'
            f'<param name="answer" type="content"><item {TOGETHER}>{text(f"{name}_story")}</item>'
            f"{image(f'{name}_photo')}</param></params>"
            f"<right><answer>{text(f'{name}_answer')}</answer>"
            f"<answer>{text(f'{name}_accepted')}</answer></right>"
            f"<wrong><answer>{text(f'{name}_wrong')}</answer></wrong></question>"
        )

    def theme(name, *questions):
        return (
            f"<theme name={quoteattr(marked(f'{name}_name'))}>{info(name)}"
            f"<questions>{''.join(questions)}</questions></theme>"
        )

    def pack_round(name, kind, *themes):
        return (
            f'<round name="1" type="{kind}">{info(name)}<themes>{"".join(themes)}</themes></round>'
        )

    bag = (
        f'<param name="theme">{text("cat_theme")}</param>'
        '<param name="selectionMode">exceptCurrent</param><param name="price" type="numberSet">'
        f'<numberSet minimum="{CAT_PRICE}" maximum="{CAT_PRICE}" step="0" /></param>'
    )
    board = theme(
        "board",
        question("plain"),
        question("cat", "secret", bag),
        question("auction", "stake"),
        question("safe", "noRisk"),
        question("everyone", "forAll"),
        question("withdrawn"),
        question("unopened"),
    )
    finals = (theme("first", question("struck")), theme("second", question("final")))
    authors = f"<authors><author>{text('author')}</author></authors>"
    xml = (
        f'<package name={quoteattr(marked("title"))} version="5">{info("pack", authors)}<rounds>'
        f"{pack_round('round', 'table', board)}{pack_round('last', 'final', *finals)}"
        "</rounds></package>"
    )
    return write_siq(folder, xml, files)
