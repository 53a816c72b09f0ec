"""A sequence of fragments as the screens that it makes, one after another."""

from collections import Counter
from functools import lru_cache

from msgspec import Struct

from games.engine.quiz.script import Item

CLIPS = ("audio", "video")
VISUALS = ("image", "video", "html")
# A screen starts a clip a moment late, and must not lose its end for that.
CLIP_SLACK_MS = 1000


class Slide(Struct, frozen=True):
    """`stated_ms` is the time that the author gave it. Its last `below` texts follow the media."""

    texts: tuple[str, ...] = ()
    media: tuple[Item, ...] = ()
    stated_ms: int = 0
    below: int = 0

    @property
    def has_clip(self) -> bool:
        return any(item.kind in CLIPS for item in self.media)

    @property
    def plays(self) -> bool:
        return any(item.kind in (*CLIPS, "html") for item in self.media)

    @property
    def clip_lengths(self) -> list[int]:
        """Of the clips that are to be played to their end; 0 where that is not known."""
        clips = (item for item in self.media if item.kind in CLIPS and not item.goes_on)
        return [clip.length_ms for clip in clips if not clip.duration_ms]

    @property
    def duration_ms(self) -> int:
        """After this it gives way to the next by itself. With 0 the host moves on."""
        if not (self.stated_ms and all(self.clip_lengths)):
            return 0
        return max([self.stated_ms, *(ms + CLIP_SLACK_MS for ms in self.clip_lengths)])


@lru_cache(maxsize=256)
def slides(content: tuple[Item, ...]) -> list[Slide]:
    """There is always one. Words stay up until others replace them."""
    made: list[Slide] = []
    for group in _groups(content):
        shown = [item for item in group if item.kind != "say"]
        if not shown:
            continue
        earlier = made[-1] if made else Slide()
        items = (*_staying(earlier, shown), *shown)
        texts = tuple(item.value for item in items if item.kind == "text")
        media = tuple(item for item in items if item.kind != "text")
        below = _texts_below(items) if texts else earlier.below
        made.append(Slide(texts or earlier.texts, media, _stated_ms(group), below))
    return made or [Slide()]


def spoken(content: tuple[Item, ...]) -> list[tuple[str, ...]]:
    """The host's lines for each slide. One that stands alone goes with the next, or the last."""
    lines: list[list[str]] = []
    waiting: list[str] = []
    for group in _groups(content):
        waiting += [item.value for item in group if item.kind == "say"]
        if any(item.kind != "say" for item in group):
            lines.append(waiting)
            waiting = []
    *earlier, last = lines or [[]]
    return [*map(tuple, earlier), (*last, *waiting)]


def _groups(content: tuple[Item, ...]) -> list[list[Item]]:
    """The fragments that come together. A clip that goes on never takes a slide from the rest."""
    groups: list[list[Item]] = [[]]
    for item in content:
        groups[-1].append(item)
        waits = groups[-1][0].goes_on and all(
            one.goes_on or one.kind == "say" for one in groups[-1]
        )
        if not (item.with_next or waits):
            groups.append([])
    return groups


def _staying(earlier: Slide, shown: list[Item]) -> list[Item]:
    """A picture stays under a sound, and one that is to be uncovered also above words."""
    pictures = [item for item in earlier.media if item.kind == "image"]
    if all(item.kind == "audio" for item in shown):
        return pictures
    if any(item.kind in VISUALS for item in shown):
        return []
    return [picture for picture in pictures if picture.reveal and not picture.duration_ms]


def _texts_below(items: tuple[Item, ...]) -> int:
    first = next((at for at, item in enumerate(items) if item.kind in VISUALS), len(items))
    return sum(item.kind == "text" for item in items[first:])


def _stated_ms(group: list[Item]) -> int:
    """As in SIGame, times add up on the screen, in the speakers and in the host's lines."""
    places: Counter[str] = Counter()
    for item in group:
        places[item.kind if item.kind in ("audio", "say") else "screen"] += item.duration_ms
    return max(places.values())
