"""A sequence of fragments as the screens that it makes, one after another."""

from msgspec import Struct

from games.engine.quiz.script import Item

CLIPS = ("audio", "video")


class Slide(Struct, frozen=True):
    """With a `duration_ms` it gives way to the next by itself; otherwise the host moves on."""

    texts: tuple[str, ...] = ()
    media: tuple[Item, ...] = ()
    duration_ms: int = 0

    @property
    def has_clip(self) -> bool:
        return any(item.kind in CLIPS for item in self.media)


def slides(content: tuple[Item, ...]) -> list[Slide]:
    """There is always one. Words stay up until others replace them, and a picture under a sound."""
    made: list[Slide] = []
    for group in _shown_together(content):
        earlier = made[-1] if made else Slide()
        texts = tuple(item.value for item in group if item.kind == "text")
        media = tuple(item for item in group if item.kind != "text")
        if all(item.kind == "audio" for item in group):
            media = (*(item for item in earlier.media if item.kind == "image"), *media)
        made.append(Slide(texts or earlier.texts, media, max(item.duration_ms for item in group)))
    return made or [Slide()]


def spoken(content: tuple[Item, ...]) -> list[tuple[str, ...]]:
    """The host's lines for each slide. One that stands alone goes with the next, or the last."""
    lines: list[list[str]] = [[]]
    shown = False
    for item in content:
        if item.kind == "say":
            lines[-1].append(item.value)
        else:
            shown = True
        if shown and not item.with_next:
            lines.append([])
            shown = False
    if not shown and len(lines) > 1:
        trailing = lines.pop()
        lines[-1] += trailing
    return [tuple(group) for group in lines]


def _shown_together(content: tuple[Item, ...]) -> list[list[Item]]:
    groups: list[list[Item]] = [[]]
    for item in content:
        if item.kind != "say":
            groups[-1].append(item)
        if not item.with_next:
            groups.append([])
    return [group for group in groups if group]
