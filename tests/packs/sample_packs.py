"""Small packs, as drafts and as .siq files."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image

from packs import draft

MP3 = b"ID3\x04\x00" + bytes(64)
MP4 = b"\x00\x00\x00\x20ftypisom" + bytes(64)


def picture(file_format="PNG", colour="red"):
    output = BytesIO()
    Image.new("RGB", (4, 4), colour).save(output, file_format)
    return output.getvalue()


def words(text):
    return (draft.Item(text=text),)


def question(**fields):
    return draft.Question(**{"price": 100, "content": words("Who?"), "right": ("Owl",), **fields})


def pack_of(*questions, final=False):
    theme = draft.Theme(name="Birds", questions=questions)
    return draft.Pack(title="Zoo", rounds=(draft.Round(name="One", final=final, themes=(theme,)),))


def package_xml(questions, head=""):
    return (
        f'<package name="Zoo" version="5">{head}<rounds><round name="One"><themes>'
        f'<theme name="Birds"><questions>{questions}</questions></theme>'
        "</themes></round></rounds></package>"
    )


def question_xml(items="<item>Who?</item>", params="", attributes='price="100"'):
    return (
        f'<question {attributes}><params><param name="question" type="content">{items}</param>'
        f"{params}</params><right><answer>Owl</answer></right></question>"
    )


def image_xml(name):
    return f'<item type="image" isRef="True">{name}</item>'


def write_siq(folder, xml, files=None, compression=ZIP_DEFLATED):
    path = folder / "pack.siq"
    with ZipFile(path, "w", compression) as archive:
        if xml is not None:
            archive.writestr("content.xml", xml)
        for name, content in (files or {}).items():
            archive.writestr(name, content)
    return path


def distinct(name, count):
    return tuple(question(content=words(f"{name}, who is no. {n}?")) for n in range(count))
