import re
from pathlib import Path

from games.engine import kittens
from games.engine.kittens.playing import CUES
from games.words.kittens import WORDS

FOLDER = Path(kittens.__file__).parent
SOURCE = "".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("*.py"))


def test_refusals_and_their_phrases_match_one_to_one():
    assert set(re.findall(r'Refused\("(\w+)"\)', SOURCE)) == {*WORDS.refusals, "not_now"}


def test_every_line_of_the_log_has_words(settings):
    template = (settings.ASSETS_DIR / "templates/play/kittens/line.html").read_text("utf-8")
    logged = {*re.findall(r'Cue\("(\w+)".*tone=', SOURCE), *CUES.values(), "noped_back"}

    assert set(re.findall(r'line\.name == "(\w+)"', template)) == logged
