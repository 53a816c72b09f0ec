"""SIGame packs of any size, with a sound of random bytes on every other question."""

from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from tests.packs.sample_packs import MP3

THEMES = 6
PRICES = (100, 200, 300, 400, 500)


def write_pack(path, rounds, media_bytes):
    """Returns the number of questions."""
    questions = rounds * THEMES * len(PRICES)
    sounds = range(0, questions, 2)
    rng = Random(1)
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        body = "".join(map(_round, range(rounds)))
        xml = f'<package name="Generated" version="5"><rounds>{body}</rounds></package>'
        archive.writestr("content.xml", xml)
        for number in sounds:
            archive.writestr(f"Audio/{number}.mp3", MP3 + rng.randbytes(media_bytes // len(sounds)))
    return questions


def _round(number):
    themes = "".join(map(_theme, range(number * THEMES, (number + 1) * THEMES)))
    return f'<round name="Round {number}"><themes>{themes}</themes></round>'


def _theme(number):
    questions = "".join(_question(*cell) for cell in enumerate(PRICES, number * len(PRICES)))
    return f'<theme name="Theme {number}"><questions>{questions}</questions></theme>'


def _question(number, price):
    items = f"<item>Which number comes straight after {number} when you count upwards?</item>"
    if number % 2 == 0:
        items += f'<item type="audio" isRef="True">{number}.mp3</item>'
    return (
        f'<question price="{price}"><params><param name="question" type="content">{items}</param>'
        f"</params><right><answer>{number + 1}</answer></right></question>"
    )
