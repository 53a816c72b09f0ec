"""Compiles the message catalogues. The build hook runs this too, so it imports no Django."""

import os
from pathlib import Path

LOCALE_DIR = Path(__file__).resolve().parent / "locale"


def compile_stale(locale_dir: Path = LOCALE_DIR) -> None:
    for source in locale_dir.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        changed_at = source.stat().st_mtime_ns
        if not compiled.exists() or compiled.stat().st_mtime_ns != changed_at:
            _compile(source, compiled, changed_at)


def _compile(source: Path, compiled: Path, changed_at: int) -> None:
    # Imported here because almost every start has nothing to compile.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with source.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    # Another process may be starting, and must not read half a file.
    partial = compiled.with_suffix(f".{os.getpid()}.partial")
    with partial.open("wb") as file:
        write_mo(file, catalogue)
    os.utime(partial, ns=(changed_at, changed_at))
    partial.replace(compiled)
