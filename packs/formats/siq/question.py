"""One cell of a pack."""

from collections.abc import Callable, Iterator
from typing import get_args
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from packs import draft
from packs.formats.archive import Archive
from packs.formats.siq.content import Content, ContentReader
from packs.formats.siq.document import (
    attribute,
    integer,
    is_duration,
    milliseconds,
    number,
    params,
    text,
    texts,
)
from packs.formats.siq.kinds import KINDS, read_cat, type_name
from packs.formats.siq.leftovers import left_out, leftovers

GAP_PRICE = -1
LEAST_POINT_DEVIATION = 0.02
ANSWER_KINDS: dict[str, draft.AnswerKind] = {kind: kind for kind in get_args(draft.AnswerKind)}
CAT_PARAMS = ("theme", "price", "selectionMode", "cost", "self", "knows")
KNOWN_PARAMS = {
    *("question", "answer", "answerType", "answerOptions", "answerDeviation", "answerDuration"),
    *CAT_PARAMS,
    "origin",
}


def read_question(
    element: Element,
    info: draft.Info,
    archive: Archive,
    note: Callable[[str], None],
    *,
    final: bool,
) -> draft.Question:
    price = _price(element, note)
    if price == GAP_PRICE:
        if held := _words(element):
            note(left_out(_("Empty cell"), held))
        return draft.Question(gap=True)

    named = params(element, "type/param") | params(element, "params/param")
    for unknown in sorted(named.keys() - KNOWN_PARAMS):
        note(_("The unknown parameter “%(name)s” was left out.") % {"name": unknown})

    name = type_name(element)
    kind = KINDS.get(name.lower(), "other")
    for message in (*leftovers(element), *_unused_params(element, named, kind)):
        note(message)
    reader = ContentReader(archive, note)
    content, answer_content = _sequences(element, named, reader, note)
    answer_kind = _answer_kind(text(named.get("answerType")), note)
    deviation = abs(number(text(named.get("answerDeviation"))) or 0)
    # The old <type name="simple"> only says that there is no type.
    with_buzzer = final and kind == "simple" and attribute(element, "type")
    return draft.Question(
        price=price,
        kind=kind,
        other_kind=name if kind == "other" else draft.WITH_BUZZER if with_buzzer else "",
        cat=read_cat(name.lower(), named, note) if kind == "cat" else None,
        content=content,
        right=texts(element, "right/answer"),
        wrong=texts(element, "wrong/answer"),
        answer_content=answer_content,
        answer_kind=answer_kind,
        options=_options(named.get("answerOptions"), reader, note),
        deviation=max(deviation, LEAST_POINT_DEVIATION) if answer_kind == "point" else deviation,
        answer_ms=milliseconds(text(named.get("answerDuration"))),
        info=info,
        origin=text(named.get("origin")),
    )


def _words(element: Element) -> str:
    return " ".join(" ".join(element.itertext()).split())


def _unused_params(
    element: Element, named: dict[str, Element], kind: draft.QuestionKind
) -> Iterator[str]:
    for param in (*element.iterfind("type/param"), *element.iterfind("params/param")):
        name, value = attribute(param, "name"), _words(param)
        overridden = value != _words(named[name])
        misplaced = name in CAT_PARAMS and kind != "cat"
        unreadable = (name == "answerDeviation" and number(value) is None) or (
            name == "answerDuration" and not is_duration(value)
        )
        if (numbers := param.find("numberSet")) is not None:
            value = " ".join(numbers.attrib.values())
        if value and (overridden or misplaced or unreadable):
            yield left_out(name, value)


def _price(element: Element, note: Callable[[str], None]) -> int:
    written = attribute(element, "price")
    price = integer(written)
    if price is None and written:
        note(_("The price “%(price)s” is not a whole number, so it became 0.") % {"price": written})
    return price or 0


def _sequences(
    element: Element, named: dict[str, Element], reader: ContentReader, note: Callable[[str], None]
) -> tuple[Content, Content]:
    content: Content = ()
    answer: Content = ()
    if element.find("script/step") is not None:
        note(_("The question has a script. Its content was kept, but not its own rules."))
        content, answer = reader.script(element)
    shown = {text(param) for param in element.iterfind("script/step/param")}
    for name, scripted in (("question", content), ("answer", answer)):
        if scripted and name not in shown and name in named and (held := _words(named[name])):
            note(left_out(name, held))
    content = content or reader.items(named.get("question"))
    answer = answer or reader.items(named.get("answer"))
    old_content, old_answer = reader.scenario(element)
    for new, old in ((content, old_content), (answer, old_answer)):
        if new and old and _values(new) != _values(old):
            note(left_out("scenario", " ".join(_values(old))))
    return content or old_content, answer or old_answer


def _values(content: Content) -> list[str]:
    return [item.text or item.name or item.url for item in content]


def _answer_kind(name: str, note: Callable[[str], None]) -> draft.AnswerKind:
    if name and name.lower() not in ANSWER_KINDS:
        note(_("The unknown form of answer “%(name)s” became plain words.") % {"name": name})
    return ANSWER_KINDS.get(name.lower(), "text")


def _options(
    group: Element | None, reader: ContentReader, note: Callable[[str], None]
) -> tuple[draft.Option, ...]:
    if group is None:
        return ()
    labelled = params(group, "param")
    for param in group.iterfind("param"):
        if labelled[attribute(param, "name")] is not param:
            note(left_out(attribute(param, "name"), _words(param)))
    return tuple(
        draft.Option(label=label, content=reader.items(param)) for label, param in labelled.items()
    )
