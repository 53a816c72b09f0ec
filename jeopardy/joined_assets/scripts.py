"""A module with all that it imports, as one module.

Each becomes a block, after those that it needs, and leaves its exports in a table that the whole
page shares. So a module that two joined files carry still runs once. Exports are copied and not
bound, which is why neither `export let` nor a circle of imports is allowed.
"""

import re
from dataclasses import dataclass

from jeopardy.joined_assets.sources import FOLDER, Sources, Unjoinable

NAME = r"[A-Za-z_$][\w$]*"
PATH = r"\.\.?/[\w./-]+\.js"
# Comments come first, since types in them are written with `import` too.
PIECE = re.compile(
    rf"""
    (?<![\w"'`*/]) (?: /\*.*?\*/ | (?<![:\\])//[^\n]* )
    | ^import\ (?: \{{ (?P<names>[\w$,\s]+) \}}\ from\ )? "(?P<imported>{PATH})";
    | ^export\ (?P<declaration> (?:function|async\ function|const|class)\ (?P<exported>{NAME}) )
    | \bimport\( \s* "(?P<later>{PATH})" ,? \s* \)
    | (?P<own_address> \bimport\.meta\.url\b )
    | (?P<unknown> ^(?:import|export|var)\b | (?<![\w$.])import[.(] )
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
TABLE = "const $modules = (globalThis.joinedModules = globalThis.joinedModules || {});\n"


@dataclass(frozen=True)
class Module:
    name: str
    # Pairs of a module and the names taken from it.
    imports: list[tuple[str, list[str]]]
    exports: list[str]
    body: str


def join(name: str, sources: Sources) -> str | None:
    if not name.endswith(".js") or name not in sources.files:
        return None
    modules: dict[str, Module] = {}
    _gather(name, sources, modules, importers=())
    # Under another name, which cannot hide a global from the blocks.
    exports = (
        f'const $_{export} = $modules["{name}"].{export};\nexport {{ $_{export} as {export} }};\n'
        for export in modules[name].exports
    )
    return "".join([TABLE, *map(_block, modules.values()), *exports])


def _gather(
    name: str, sources: Sources, modules: dict[str, Module], importers: tuple[str, ...]
) -> None:
    """In the order in which a browser would run them."""
    if name in importers:
        raise Unjoinable(f"These import each other: {', '.join(importers)}")
    if name in modules:
        return
    module = _read(name, sources)
    for other, names in module.imports:
        _gather(other, sources, modules, (*importers, name))
        if missing := set(names) - set(modules[other].exports):
            raise Unjoinable(f"{name} imports {sorted(missing)}, which {other} does not export")
    modules[name] = module


def _read(name: str, sources: Sources) -> Module:
    imports, exports = [], []

    def rewrite(piece: re.Match[str]) -> str:
        if piece["imported"]:
            names = [one.strip() for one in (piece["names"] or "").split(",") if one.strip()]
            imports.append((sources.resolve(piece["imported"], name), names))
            return ""
        if piece["exported"]:
            exports.append(piece["exported"])
            return piece["declaration"]
        if piece["later"]:
            other = sources.resolve(piece["later"], name)
            folder = FOLDER if other.startswith("js/") else ""
            return f'import("{sources.root}{folder}{other}")'
        if piece["own_address"]:
            return f'new URL("{sources.root}{name}", import.meta.url).href'
        if piece["unknown"]:
            line = piece.string[piece.start() :].partition("\n")[0]
            raise Unjoinable(f"{name} has a form that cannot be joined: {line}")
        return piece[0]

    body = PIECE.sub(rewrite, sources.text(name))
    return Module(name, imports, exports, body)


def _block(module: Module) -> str:
    taken = "".join(
        f'const {{ {", ".join(names)} }} = $modules["{other}"];\n'
        for other, names in module.imports
        if names
    )
    entry = f'$modules["{module.name}"]'
    given = f"{entry} = {{ {', '.join(module.exports)} }};"
    return f"if (!{entry}) {{\n{taken}{module.body}\n{given}\n}}\n"
