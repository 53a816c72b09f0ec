"""Compiles a language's catalogues into one. The build hook runs this too: it imports no Django."""

import os
from pathlib import Path

LOCALE_DIR = Path(__file__).resolve().parent / "locale"


def compile_stale(locale_dir: Path = LOCALE_DIR) -> None:
    for shared in locale_dir.glob("*/LC_MESSAGES/django.po"):
        sources = [shared, *sorted(set(shared.parent.glob("*.po")) - {shared})]
        compiled = shared.with_suffix(".mo")
        changed_at = max(source.stat().st_mtime_ns for source in sources)
        if not compiled.exists() or compiled.stat().st_mtime_ns != changed_at:
            _compile(sources, compiled, changed_at)


def _compile(sources: list[Path], compiled: Path, changed_at: int) -> None:
    # Imported here because almost every start has nothing to compile.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    whole, *games = (
        read_po(source.read_bytes().splitlines(), abort_invalid=True) for source in sources
    )
    for message in (one for game in games for one in game if one.id and not one.fuzzy):
        whole[message.id] = message
    # Another process may be starting, and must not read half a file.
    partial = compiled.with_suffix(f".{os.getpid()}.partial")
    with partial.open("wb") as file:
        write_mo(file, whole)
    os.utime(partial, ns=(changed_at, changed_at))
    partial.replace(compiled)
