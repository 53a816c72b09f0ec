"""Packs written for one test, and brought into the running server."""

import wave
from io import BytesIO

from PIL import Image

from tests.packs.sample_packs import package_xml, question_xml, write_siq


def silence(seconds):
    output = BytesIO()
    with wave.open(output, "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)
    return output.getvalue()


def painting(colour="teal", size=(800, 400)):
    output = BytesIO()
    Image.new("RGB", size, colour).save(output, "PNG")
    return output.getvalue()


def item(kind, name, more=""):
    return f'<item type="{kind}" isRef="True" {more}>{name}</item>'


def asked(items, answer="Owl", params="", kind=None):
    attributes = f'price="100" type="{kind}"' if kind else 'price="100"'
    return question_xml(items, params, attributes).replace(">Owl<", f">{answer}<")


def play(party, folder, title, questions, files=None, **settings):
    """Opens a room on one theme of these questions, and a spare one so that the round goes on."""
    xml = package_xml("".join(questions) + question_xml()).replace('"Zoo"', f'"{title}"')
    party.server.run("import_pack", write_siq(folder, xml, files))
    return party.open_room(title, **settings)
