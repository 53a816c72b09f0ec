"""Sound and video. A stream that screens play is copied, and only the others are encoded."""

import errno
import heapq
import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import av

from packs.converting import ffmpeg, sound, tags, video
from packs.converting.ffmpeg import Span
from packs.renditions.recipes import UPLOADED, Made, Recipe, Unfit
from packs.workers.pool import Progress

MUXERS = {"m4a": "ipod"}
# A clip that ends this far short of the length that it states was not copied whole.
WHOLE_SHARE = 0.8
DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS)

logger = logging.getLogger(__name__)


def convert(source: Path, recipe: Recipe, folder: Path, progress: Progress) -> Made:
    try:
        return _Conversion(source, recipe, folder, progress).run()
    except (Unfit, MemoryError):
        raise
    # PyAV meets a damaged file with Python's own exceptions too.
    except Exception as error:
        if (number := getattr(error, "errno", 0)) in DISK_ERRORS:
            raise OSError(number, os.strerror(number)) from error
        logger.debug("Could not convert %s", source, exc_info=True)
        raise Unfit("damaged") from error


class _Conversion:
    def __init__(self, source: Path, recipe: Recipe, folder: Path, progress: Progress) -> None:
        self.source, self.folder, self.progress = source, folder, progress
        self.span = Span(recipe.start_ms / 1000, recipe.end_ms / 1000)
        self.cut = recipe.partial
        self.heard: sound.Survey | None = None
        with ffmpeg.open_clip(source) as clip:
            self.title = tags.title(clip)
            self.has_picture = recipe.kind == "video" and video.stream_of(clip) is not None
            self.has_sound = sound.stream_of(clip) is not None
            self.stated = ffmpeg.stated_seconds(clip)
            modern_video = self.has_picture and clip.format.name.startswith(("mov", "matroska"))
            self.copies_picture = self.has_picture and not self.cut and video.is_playable(clip)
        # A pack's author may have shortened a song or an AVI by its bytes, and meant it.
        must_be_whole = recipe.box == UPLOADED or (modern_video and not self.cut)
        self.promised = ffmpeg.promised_seconds(source) if must_be_whole else 0
        self.listening_share = 0.05 if self.has_picture and not self.copies_picture else 0.5

    def run(self) -> Made:
        if 0 < self.stated <= self.span.start or 0 < self.span.end <= self.span.start:
            raise Unfit("outside")
        ffmpeg.check_length(self._expected())
        if self.has_sound:
            with ffmpeg.open_clip(self.source) as clip:
                heard = sound.survey(clip, self.span, self._listened)
            self.heard = heard if heard.seconds else None
        if not (self.heard or self.has_picture):
            raise Unfit("damaged")
        if not self.cut:
            # Times that a decoder puts up with can still be too tangled for a muxer.
            with suppress(av.FFmpegError):
                return self._write(may_copy=True)
        return self._write(may_copy=False)

    def _write(self, *, may_copy: bool) -> Made:
        with ExitStack() as files:
            # Each track reads the file for itself, and so keeps its own pace.
            for_sound, for_picture = (
                files.enter_context(ffmpeg.open_clip(self.source)) for _track in range(2)
            )
            kept = ""
            if self.heard and may_copy:
                kept = sound.kept_as(sound.stream_of(for_sound), self.heard)
            extension = "mp4" if self.has_picture else kept or "mp3"
            name = f"converted.{extension}"
            output = files.enter_context(_create(self.folder / name))
            tracks = []
            if self.copies_picture and may_copy:
                tracks.append(video.copied(for_picture, output))
            elif self.has_picture:
                tracks.append(video.encoded(for_picture, output, self.span))
            if self.heard and kept and (kept == "m4a" or not self.has_picture):
                end = tags.sound_end(self.source)
                tracks.append(sound.copied(for_sound, output, self.heard, end))
            elif self.heard:
                codec = "aac" if self.has_picture else "libmp3lame"
                tracks.append(sound.encoded(for_sound, output, self.heard, self.span, codec))
            picture_seconds = self._mux(output, tracks)
        return self._made(name, picture_seconds)

    def _mux(self, output: Any, tracks: list[Iterator[Any]]) -> float:
        """Gives the time at which the picture ends."""
        picture_seconds = 0.0
        for packet in heapq.merge(*tracks, key=_moment):
            ffmpeg.check_length(moment := _moment(packet))
            if packet.stream.type == "video":
                ends = ((packet.pts or 0) + (packet.duration or 0)) * packet.time_base
                picture_seconds = max(picture_seconds, float(ends))
            output.mux(packet)
            self.progress(self.listening_share + (1 - self.listening_share) * self._share(moment))
        return picture_seconds

    def _made(self, name: str, picture_seconds: float) -> Made:
        seconds = max(picture_seconds, self.heard.seconds if self.heard else 0)
        if not seconds or (self.has_picture and not (picture_seconds or self.cut)):
            raise Unfit("damaged")
        if seconds + 1 < WHOLE_SHARE * self.promised:
            raise Unfit("cut_short")
        peaks = self.heard.peaks if self.heard else ()
        if self.heard:
            # The waveform spans the whole clip, even where the sound ends first.
            peaks += (0,) * min(round(len(peaks) * (seconds / self.heard.seconds - 1)), 4000)
        kind: Any = "video" if picture_seconds else "audio"
        return Made(kind, name, round(seconds * 1000), peaks, self.title)

    def _expected(self) -> float:
        return min(filter(None, (self.span.end, self.stated)), default=0) - self.span.start

    def _share(self, seconds: float) -> float:
        """Never stands still, even past the length that the file states: that would be a stall."""
        expected = max(self._expected(), 1)
        return 0.95 * seconds / expected if seconds <= expected else 1 - 0.05 * expected / seconds

    def _listened(self, seconds: float) -> None:
        self.progress(self.listening_share * self._share(seconds))


def _create(path: Path) -> Any:
    extension = path.suffix.removeprefix(".")
    # With the index first, a video starts before all of it has arrived.
    options = {"movflags": "+faststart", "id3v2_version": "0", "fflags": "+bitexact"}
    return av.open(f"file:{path}", "w", MUXERS.get(extension, extension), container_options=options)


def _moment(packet: Any) -> float:
    stamp = packet.pts if packet.dts is None else packet.dts
    return float((stamp or 0) * packet.time_base)
