"""A pack of version 5, spelled the way that SIGame's own reader needs."""

import re
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec.structs import replace

from packs import draft
from packs.formats.archive import add_file
from packs.formats.siq.content import FOLDERS, Content
from packs.formats.siq.kinds import KINDS
from packs.formats.siq.question import GAP_PRICE

NAMESPACE = "https://github.com/VladimirKhil/SI/blob/master/assets/siq_5.xsd"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# SIGame reads 24 hours and more as days.
LONGEST_SECONDS = 24 * 3600 - 1
TYPES = {"auction": "stake", "no_risk": "noRisk", "for_all": "forAll", "stake_all": "stakeAll"}
CAT_TYPES = {"after": "secret", "before": "secretPublicPrice", "no_question": "secretNoQuestion"}


def write(pack: draft.Pack, stream: IO[bytes], media_root: Path) -> None:
    entries: dict[tuple[str, str, str], str] = {}
    # A missing file must not find another one under its name.
    taken = {
        PurePosixPath(item.name.replace("\\", "/")).stem
        for _place, item in draft.media_items(pack)
        if not item.file
    }
    stems = (stem for number in count(1) if (stem := f"{number:04}") not in taken)

    def rename(item: draft.Item) -> draft.Item:
        if not item.file or item.kind in draft.WORDS:
            return item
        key = (FOLDERS[item.kind], item.file, item.name)
        if key not in entries:
            entries[key] = next(stems) + _suffix(item)
        return replace(item, name=entries[key])

    root = _package(draft.map_items(pack, rename))
    # SIGame's reader can swallow whatever follows a self-closed element.
    xml = NOT_IN_XML.sub(" ", tostring(root, "unicode", short_empty_elements=False))
    with ZipFile(stream, "w") as archive:
        declaration = '<?xml version="1.0" encoding="utf-8"?>'
        archive.writestr("content.xml", declaration + xml, ZIP_DEFLATED)
        for (folder, file, original_name), name in entries.items():
            add_file(archive, f"{folder}/{name}", media_root / file, original_name)


def seconds(duration_ms: int) -> int:
    return min(max(round(duration_ms / 1000), 1), LONGEST_SECONDS) if duration_ms else 0


def _suffix(item: draft.Item) -> str:
    """SIGame may play what we could not tell apart, going by the name that it came with."""
    stored, original = PurePosixPath(item.file).suffix, PurePosixPath(item.name).suffix.lower()
    unsure = stored in (".bin", ".wmv") and re.fullmatch(r"\.[a-z0-9]{1,5}", original)
    return original if unsure else stored


def _filled(**attributes: str) -> dict[str, str]:
    return {name: value for name, value in attributes.items() if value}


def _package(pack: draft.Pack) -> Element:
    logo = pack.logo or draft.Item()
    rated = pack.difficulty is not None and pack.difficulty >= 0
    details = _filled(
        restriction=pack.restriction,
        date=pack.date,
        publisher=pack.publisher,
        contactUri=pack.contact,
        difficulty=str(pack.difficulty) if rated else "",
        logo=logo.url or (logo.name and f"@{logo.name}"),
        language=pack.language,
    )
    root = Element("package", {"name": pack.title, "version": "5", **details, "xmlns": NAMESPACE})
    _list(root, "tags", "tag", pack.tags)
    _info(root, pack.info)
    rounds = SubElement(root, "rounds")
    for pack_round in pack.rounds:
        element = SubElement(rounds, "round", name=pack_round.name)
        if pack_round.final:
            element.set("type", "final")
        _info(element, pack_round.info)
        themes = SubElement(element, "themes")
        for theme in pack_round.themes:
            _theme(SubElement(themes, "theme", name=theme.name), theme)
    return root


def _theme(element: Element, theme: draft.Theme) -> None:
    _info(element, theme.info)
    questions = SubElement(element, "questions")
    for question in theme.questions:
        if question.gap:
            SubElement(SubElement(questions, "question", price=str(GAP_PRICE)), "right")
        else:
            _question(questions, question)


def _question(parent: Element, question: draft.Question) -> None:
    price = 0 if question.price == GAP_PRICE else question.price
    element = SubElement(parent, "question", price=str(price))
    _info(element, question.info)
    params = SubElement(element, "params")
    if question.kind == "cat":
        cat = question.cat or draft.Cat(minimum=max(price, 0), maximum=max(price, 0))
        element.set("type", CAT_TYPES[cat.told])
        _cat(params, cat)
    elif question.kind == "other":
        known = question.other_kind.strip().lower() in KINDS
        element.set("type", "custom" if known else question.other_kind)
    elif question.kind in TYPES:
        element.set("type", TYPES[question.kind])
    elif question.other_kind == draft.WITH_BUZZER:
        element.set("type", draft.WITH_BUZZER)
    _content(params, "question", question.content)
    _answer(params, question)
    if question.origin:
        _param(params, "origin", question.origin)
    right = SubElement(element, "right")
    for answer in question.right or ("",):
        SubElement(right, "answer").text = answer
    _list(element, "wrong", "answer", question.wrong)


def _cat(params: Element, cat: draft.Cat) -> None:
    if cat.theme:
        _param(params, "theme", cat.theme)
    _param(params, "selectionMode", "any" if cat.may_keep else "exceptCurrent")
    price = SubElement(params, "param", name="price", type="numberSet")
    maximum = str(max(cat.minimum, cat.maximum))
    SubElement(price, "numberSet", minimum=str(cat.minimum), maximum=maximum, step=str(cat.step))


def _answer(params: Element, question: draft.Question) -> None:
    if question.answer_content:
        _content(params, "answer", question.answer_content)
    if question.answer_kind != "text":
        _param(params, "answerType", question.answer_kind)
    if question.options:
        group = SubElement(params, "param", name="answerOptions", type="group")
        for option in question.options:
            _content(group, option.label, option.content)
    if question.deviation:
        _param(params, "answerDeviation", str(question.deviation).removesuffix(".0"))
    if question.answer_ms:
        _param(params, "answerDuration", str(seconds(question.answer_ms)))


def _param(params: Element, name: str, value: str) -> None:
    SubElement(params, "param", name=name).text = value


def _content(params: Element, name: str, content: Content) -> None:
    param = SubElement(params, "param", name=name, type="content")
    for item in content:
        words = item.kind in draft.WORDS
        value = item.text if words else item.url or item.name
        if not value:
            continue
        minutes, rest = divmod(seconds(item.duration_ms), 60)
        attributes = _filled(
            type="" if words else item.kind,
            isRef="" if words or item.url else "True",
            placement=_placement(item),
            duration=f"{minutes // 60:02}:{minutes % 60:02}:{rest:02}" if item.duration_ms else "",
            waitForFinish="False" if item.with_next else "",
        )
        SubElement(param, "item", attributes).text = value


def _placement(item: draft.Item) -> str:
    if item.kind == "say":
        return "replic"
    if item.background:
        return "background"
    return "screen" if item.kind == "audio" else ""


def _info(parent: Element, info: draft.Info) -> None:
    if info == draft.Info():
        return
    element = SubElement(parent, "info")
    _list(element, "authors", "author", info.authors)
    _list(element, "sources", "source", info.sources)
    for tag, comment in (("comments", info.comment), ("showmanComments", info.host_comment)):
        if comment:
            SubElement(element, tag).text = comment


def _list(parent: Element, tag: str, entry_tag: str, entries: tuple[str, ...]) -> None:
    if entries:
        element = SubElement(parent, tag)
        for entry in entries:
            SubElement(element, entry_tag).text = entry
