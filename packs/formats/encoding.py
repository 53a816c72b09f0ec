"""Text from bytes whose encoding nobody wrote down."""

import codecs
import re

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
SAMPLE_BYTES = 128 * 1024
HIGH_BYTE = re.compile(rb"[\x80-\xff]")
WORD = re.compile(rb"[A-Za-z\xa8\xb8\xc0-\xff]{2,}")


def decode(data: bytes) -> str:
    """Never fails: a byte that stands for nothing becomes U+FFFD."""
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace").lstrip("\ufeff")
    if wide := _utf16(data[:SAMPLE_BYTES]):
        return data.decode(wide, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        first = HIGH_BYTE.search(data)
        start = max(first.start() - 20, 0) if first else 0
        return data.decode(_likeliest(data[start : start + SAMPLE_BYTES]), "replace")


def _utf16(sample: bytes) -> str | None:
    """Every other byte of Latin and Cyrillic UTF-16 is 0 or 4, which other text never holds."""
    even, odd = (half.count(0) + half.count(4) for half in (sample[::2], sample[1::2]))
    if max(even, odd) * 4 <= len(sample):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _likeliest(sample: bytes) -> str:
    text = sample.decode(errors="replace")
    broken = text.count("\ufffd")
    sound = sum(not char.isascii() for char in text) - broken
    if sound > 2 * broken:
        return "utf-8"
    # A Russian word is all high bytes; a Western one has an accent or two among plain letters.
    russian = western = 0
    for word in WORD.findall(sample):
        high = len(HIGH_BYTE.findall(word))
        if high == len(word):
            russian += high
        else:
            western += high
    return "cp1251" if russian > western else "cp1252"
