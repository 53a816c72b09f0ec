import re

from django.conf import settings

SOUNDS = settings.ASSETS_DIR / "static" / "sounds"


def test_style_guide_keeps_a_typed_name_as_text(guest):
    page = guest.get("/style", {"name": "<b>Zoe"}).text

    assert "<bdi>&lt;b&gt;Zoe</bdi>" in page


def test_style_guide_offers_every_sound(guest):
    offered = re.findall(r'data-sample-sound="(\w+)"', guest.get("/style").text)

    assert sorted(offered) == sorted(path.stem for path in SOUNDS.glob("*.mp3"))
