"""Sequences of text and media: the atoms of versions 3 and 4, and the items of version 5."""

from collections.abc import Callable, Iterable
from typing import get_args
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _
from msgspec.structs import replace

from packs import draft
from packs.formats.archive import Archive
from packs.formats.siq.document import attribute, is_duration, milliseconds, params, text
from packs.formats.siq.leftovers import left_out

Content = tuple[draft.Item, ...]

FOLDERS = {"image": "Images", "audio": "Audio", "video": "Video", "html": "Html"}
KINDS: dict[str, draft.ItemKind] = {kind: kind for kind in get_args(draft.ItemKind)}
KINDS |= {"": "text", "voice": "audio"}


class ContentReader:
    def __init__(self, archive: Archive, note: Callable[[str], None]) -> None:
        self._archive = archive
        self._note = note

    def scenario(self, question: Element) -> tuple[Content, Content]:
        """The question and the answer, which is everything after the first marker."""
        asked: list[draft.Item | None] = []
        answer: list[draft.Item | None] = []
        side = asked
        for atom in question.iterfind("scenario/atom"):
            if attribute(atom, "type").lower() == "marker":
                side = answer
            else:
                side.append(self._atom(atom))
        return _present(asked), _present(answer)

    def script(self, question: Element) -> tuple[Content, Content]:
        """The question and the answer, which is whatever is shown after the players are asked."""
        asked: list[draft.Item] = []
        answer: list[draft.Item] = []
        side = asked
        named = params(question, "params/param")
        for step in question.iterfind("script/step"):
            if attribute(step, "type").lower() == "askanswer":
                side = answer
            content = params(step, "param").get("content")
            if content is not None and attribute(content, "isRef").lower() == "true":
                content = named.get(text(content))
            side.extend(self.items(content))
        return tuple(asked), tuple(answer)

    def items(self, param: Element | None) -> Content:
        if param is None:
            return ()
        if len(param) == 0:
            return _present([self._fragment("text", text(param))])
        return _present(map(self._item, param.iterfind("item")))

    def media(self, kind: draft.ItemKind, value: str, in_archive: bool = False) -> draft.Item:
        if not in_archive and draft.is_web_url(value):
            return draft.Item(kind=kind, url=value)
        # Whatever is not a web link is looked for in the archive, so no other scheme gets through.
        name = value if in_archive else value.removeprefix("@").strip()
        entry = self._archive.find_media(FOLDERS[kind], name)
        if entry is None and draft.is_web_url(name):
            return draft.Item(kind=kind, url=name)
        if entry is None:
            return draft.Item(kind=kind, name=name)
        original = self._archive.original_name(entry)
        return draft.Item(kind=kind, file=entry, name=name if original is None else original)

    def _atom(self, atom: Element) -> draft.Item | None:
        item = self._fragment(self._kind(atom), text(atom))
        if item is None:
            return None
        time = attribute(atom, "time")
        return replace(
            item,
            duration_ms=self._duration(atom, "time"),
            with_next=time == "-1",
            background=item.kind == "audio",
        )

    def _item(self, element: Element) -> draft.Item | None:
        kind = self._kind(element)
        placement = attribute(element, "placement").lower()
        if kind == "text" and placement == "replic":
            kind = "say"
        in_archive = attribute(element, "isRef").lower() == "true"
        item = self._fragment(kind, text(element), in_archive)
        if item is None:
            return None
        return replace(
            item,
            duration_ms=self._duration(element, "duration"),
            with_next=attribute(element, "waitForFinish").lower() == "false",
            background=placement == "background" or (kind == "audio" and not placement),
        )

    def _duration(self, element: Element, name: str) -> int:
        value = attribute(element, name)
        if value and not is_duration(value):
            self._note(left_out(name, value))
        return milliseconds(value)

    def _fragment(
        self, kind: draft.ItemKind, value: str, in_archive: bool = False
    ) -> draft.Item | None:
        if not value:
            return None
        if kind in draft.WORDS:
            return draft.Item(kind=kind, text=value)
        return self.media(kind, value, in_archive)

    def _kind(self, element: Element) -> draft.ItemKind:
        name = attribute(element, "type")
        if name.lower() not in KINDS:
            message = _("A fragment of the unknown type “%(name)s” was kept as text.")
            self._note(message % {"name": name})
        return KINDS.get(name.lower(), "text")


def _present(items: Iterable[draft.Item | None]) -> Content:
    return tuple(item for item in items if item is not None)
