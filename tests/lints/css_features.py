"""Names each feature that a style sheet uses, by its path in MDN's compatibility data."""

import re
from collections import defaultdict
from typing import NamedTuple

import tinycss2

SKIP = {"skip_comments": True, "skip_whitespace": True}
UNITS = {
    r"cq(w|h|i|b|min|max)": "container_query_length_units",
    r"dv(w|h|i|b|min|max)": "viewport_percentage_units_dynamic",
    r"sv(w|h|i|b|min|max)": "viewport_percentage_units_small",
    r"lv(w|h|i|b|min|max)": "viewport_percentage_units_large",
}
FUNCTION_FAMILIES = ("", "color.", "gradient.", "image.", "basic-shape.", "transform-function.")
GAPS = ("gap", "row-gap", "column-gap")


class Use(NamedTuple):
    """`given` holds the features that the `@supports` around it ask for.

    `optional` says that an older browser drops only this, and has an earlier declaration instead.
    """

    line: int
    feature: str
    given: tuple[str, ...] = ()
    prefixes: frozenset[str] = frozenset()
    optional: bool = False


def flatten(tokens):
    for token in tokens:
        yield token
        yield from flatten(getattr(token, "arguments", None) or getattr(token, "content", []))


def selectors_of(rule):
    groups = [[]]
    for token in rule.prelude:
        if token == ",":
            groups.append([])
        else:
            groups[-1].append(token)
    return groups


def declarations_of(rule):
    found = tinycss2.parse_blocks_contents(rule.content or [], **SKIP)
    return [one for one in found if one.type == "declaration"]


def style_rules(rules):
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            yield from style_rules(tinycss2.parse_blocks_contents(rule.content, **SKIP))


def subject_of(selector):
    """The classes of the element that a selector styles, or the whole selector if it has none."""
    text = " ".join(tinycss2.serialize(selector).split())
    compound = re.split(r"[ >+~]", re.sub(r"\(.*\)|\[.*?\]", "", text))[-1]
    return re.findall(r"[.#][\w-]+", compound) or [text]


def own_layout(rule):
    shown = [one.value for one in declarations_of(rule) if one.lower_name == "display"]
    return {re.sub(r"inline-|\s", "", tinycss2.serialize(value)) for value in shown} - {"none"}


class Layouts:
    """`gap` and `align-content` are older in one kind of box than in another."""

    def __init__(self, texts):
        self.known = defaultdict(set)
        for text in texts:
            for rule in style_rules(tinycss2.parse_stylesheet(text, **SKIP)):
                for name in self._names(rule):
                    self.known[name] |= own_layout(rule)

    def of(self, rule):
        return own_layout(rule) or set().union(*(self.known[name] for name in self._names(rule)))

    @staticmethod
    def _names(rule):
        return [name for selector in selectors_of(rule) for name in subject_of(selector)]


def selector_features(tokens):
    before = None
    for token in tokens:
        if token == "&":
            yield "selectors.nesting"
        elif before == ":" and token.type == "ident":
            yield f"selectors.{token.lower_value}"
        elif before == ":" and token.type == "function":
            yield f"selectors.{token.lower_name}"
            inner = tinycss2.serialize(token.arguments).strip()
            if token.lower_name == "not" and not re.fullmatch(r"[.#:]?[\w-]+|\[[^]]*]", inner):
                yield "selectors.not.selector_list"
            if token.lower_name.startswith("nth-") and " of " in inner:
                yield f"selectors.{token.lower_name}.of_syntax"
            yield from selector_features(token.arguments)
        before = token


def value_features(declaration, layout):
    """Most of these paths do not exist, since the data lists only what browsers differ in."""
    name = declaration.lower_name
    # The data dates `start` and `end` by flex boxes. Grids have had them from the first.
    of_grid = name == "place-self" or (name.endswith("-content") and layout == {"grid"})
    for token in flatten(declaration.value):
        if token.type == "ident" and not (of_grid and token.value in ("start", "end")):
            yield f"properties.{name}.{token.value}"
        elif token.type == "function":
            yield f"properties.{name}.{token.name}"
            yield from (f"types.{family}{token.name}" for family in FUNCTION_FAMILIES)
        elif token.type == "dimension":
            unit = token.lower_unit
            families = (family for units, family in UNITS.items() if re.fullmatch(units, unit))
            yield f"types.length.{next(families, unit)}"


def form_features(declaration, layout):
    """What the data names in words, and no keyword gives away."""
    name = declaration.lower_name
    parts = [token for token in declaration.value if token.type != "whitespace"]
    is_zero = tinycss2.serialize(parts) == "0"
    if name in GAPS and not is_zero and (not layout or "flex" in layout):
        yield "properties.gap.flex_context"
    if name == "align-content" and not layout & {"flex", "grid"}:
        yield "properties.align-content.context_block"
    if name == "align-items" and layout != {"grid"} and parts[0].serialize() in ("start", "end"):
        yield f"properties.align-items.context_flex.{parts[0].value}_in_flex"
    if name == "content" and "/" in parts:
        yield "properties.content.alt_text"
    if name == "text-decoration" and len(parts) > 1:
        yield "properties.text-decoration.includes_color-and-style"


def declaration_features(declaration, layout=frozenset({"grid"})):
    if not declaration.name.startswith("--"):
        yield f"properties.{declaration.lower_name}"
    yield from value_features(declaration, layout)
    yield from form_features(declaration, layout)


def media_features(prelude):
    for block in flatten(prelude):
        if block.type == "ident" and block.lower_value == "or":
            yield "at-rules.media.or_syntax"
        elif block.type == "() block":
            text = tinycss2.serialize(block.content)
            if re.search(r"[<>=]", text):
                yield "at-rules.media.range_syntax"
            yield "at-rules.media." + re.sub(r"^\s*(min-|max-)?|\s*:.*", "", text)


def asked_for(prelude):
    """Only a plain demand, or several joined by `and`, proves that a browser is newer."""
    if any(token.type == "ident" and token.lower_value != "and" for token in prelude):
        return
    for token in prelude:
        if token.type == "function" and token.lower_name == "selector":
            yield from selector_features(token.arguments)
        elif token.type == "() block":
            asked = tinycss2.parse_one_declaration(token.content)
            is_plain = asked.type == "declaration"
            yield from declaration_features(asked) if is_plain else asked_for(token.content)


def has_stand_in(declaration, earlier):
    """A value with `var()` is taken on trust, and so leaves nothing to fall back on."""
    if declaration.name.startswith("--") or "var(" in tinycss2.serialize(declaration.value):
        return False
    names = {one.lower_name for one in earlier}
    return bool(names & {declaration.lower_name, declaration.lower_name.removesuffix("-width")})


def rule_uses(rule, layouts, given):
    groups = [set(selector_features(selector)) for selector in selectors_of(rule)]
    for feature in sorted(set.union(*groups)):
        # One unknown selector takes its whole list with it.
        shared = all(feature in group for group in groups)
        yield Use(rule.source_line, feature if shared else f"{feature} in a list", given)
    declarations = declarations_of(rule)
    names = {one.lower_name for one in declarations}
    for index, one in enumerate(declarations):
        prefixes = frozenset(p for p in ("-webkit-", "-moz-") if p + one.lower_name in names)
        optional = has_stand_in(one, declarations[:index])
        for feature in declaration_features(one, layouts.of(rule)):
            yield Use(one.source_line, feature, given, prefixes, optional)
    if len(tinycss2.parse_blocks_contents(rule.content, **SKIP)) > len(declarations):
        yield Use(rule.source_line, "selectors.nesting", given)


def _uses(rules, layouts, given):
    for rule in rules:
        if rule.type == "error":
            raise ValueError(f"line {rule.source_line}: {rule.message}")
        if rule.type == "qualified-rule":
            yield from rule_uses(rule, layouts, given)
        elif rule.type == "at-rule":
            keyword = rule.lower_at_keyword
            features = [f"at-rules.{keyword}"]
            if keyword == "media":
                features += media_features(rule.prelude)
            yield from (Use(rule.source_line, feature, given) for feature in features)
            if keyword not in ("font-face", "page"):
                asked = tuple(asked_for(rule.prelude)) if keyword == "supports" else ()
                inner = tinycss2.parse_blocks_contents(rule.content or [], **SKIP)
                yield from _uses(inner, layouts, given + asked)


def uses(text, layouts):
    return list(_uses(tinycss2.parse_stylesheet(text, **SKIP), layouts, ()))
