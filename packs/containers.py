"""The codecs inside a media container, read from its headers."""

import os
from collections.abc import Iterator
from itertools import islice
from typing import IO

HEAD_BYTES = 64 * 1024
# A whole file has a handful of boxes on each level; a damaged one could have millions.
MOST_BOXES = 64
TO_SAMPLE_DESCRIPTIONS = (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd")

MP4_CODECS = {
    "HEVC": (b"hvc1", b"hev1", b"dvh1", b"dvhe"),
    "VVC": (b"vvc1", b"vvi1"),
    "MPEG-4 Visual": (b"mp4v",),
    "MPEG-2": (b"m2v1", b"mp2v"),
    "H.263": (b"s263", b"h263"),
    "ProRes": (b"apch", b"apcn", b"apcs", b"apco", b"ap4h", b"ap4x"),
    "Motion JPEG": (b"mjpa", b"mjpb"),
    "Sorenson": (b"SVQ1", b"SVQ3"),
    "Cinepak": (b"cvid",),
    "DV": (b"dvc ", b"dvcp"),
    "AC-3": (b"ac-3", b"ec-3"),
    "DTS": (b"dtsc", b"dtsh", b"dtsl"),
    "ALAC": (b"alac",),
    "AMR": (b"samr", b"sawb"),
    "ADPCM": (b"ima4",),
    "DRM": (b"encv", b"enca", b"drms", b"drmi"),
}
MATROSKA_CODECS = {b"V_MPEGH/ISO/HEVC": "HEVC", b"A_AC3": "AC-3", b"A_EAC3": "AC-3"}
WAVE_CODECS = {0x02: "ADPCM", 0x11: "ADPCM", 0x31: "GSM", 0x160: "WMA", 0x161: "WMA"}


def foreign_codec(stream: IO[bytes], extension: str) -> str:
    """The name of a codec in the file that some common browser lacks, if there is one."""
    if extension in ("mp4", "mov", "m4a"):
        size = stream.seek(0, os.SEEK_END)
        found = set(islice(_sample_formats(stream, 0, size, TO_SAMPLE_DESCRIPTIONS), MOST_BOXES))
        return next((name for name, codes in MP4_CODECS.items() if found & set(codes)), "")
    if extension not in ("webm", "mkv", "wav", "ogg"):
        return ""
    stream.seek(0)
    head = stream.read(HEAD_BYTES)
    if extension == "wav":
        _before, _mark, chunk = head.partition(b"fmt ")
        return WAVE_CODECS.get(int.from_bytes(chunk[4:6], "little"), "")
    if extension == "ogg":
        return "Speex" if b"Speex   " in head[:100] else ""
    return next((name for code, name in MATROSKA_CODECS.items() if code in head), "")


def _sample_formats(
    stream: IO[bytes], start: int, end: int, path: tuple[bytes, ...]
) -> Iterator[bytes]:
    for kind, body, box_end in islice(_boxes(stream, start, end), MOST_BOXES):
        if not path:
            yield kind
        elif kind == path[0]:
            # The descriptions follow a version and a count (ISO/IEC 14496-12).
            skip = 8 if kind == b"stsd" else 0
            yield from _sample_formats(stream, body + skip, box_end, path[1:])


def _boxes(stream: IO[bytes], start: int, end: int) -> Iterator[tuple[bytes, int, int]]:
    """The type of each box, and where its body starts and ends."""
    while start + 8 <= end:
        stream.seek(start)
        header = stream.read(16)
        size, body = int.from_bytes(header[:4]), start + 8
        if size == 1:
            size, body = int.from_bytes(header[8:]), start + 16
        elif size == 0:
            size = end - start
        if start + size < body:
            return
        yield header[4:8], body, min(start + size, end)
        start += size
