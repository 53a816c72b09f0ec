"""Strategies for messages, read from the protocol's types so that a new command is covered too."""

import json
from typing import get_args

from hypothesis import strategies as st
from msgspec import inspect

WORDS = st.text(max_size=8)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | WORDS
# With no "type" it cannot happen to be a real message.
KEYS = WORDS.filter(lambda key: key != "type")
ANY_JSON = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3)
)


def well_formed(union):
    return st.one_of([_values(inspect.type_info(one)) for one in get_args(union) or [union]])


def _values(kind):
    match kind:
        case inspect.StructType():
            fields = [field for field in kind.fields if field.name != "id"]
            required = {one.encode_name: _values(one.type) for one in fields if one.required}
            optional = {one.encode_name: _values(one.type) for one in fields if not one.required}
            tag = {kind.tag_field: st.just(kind.tag)} if kind.tag else {}
            return st.fixed_dictionaries(tag | required, optional=optional)
        case inspect.UnionType():
            return st.one_of([_values(one) for one in kind.types])
        case inspect.VarTupleType():
            return st.lists(_values(kind.item_type), max_size=2)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.IntType():
            # Small numbers name real seats and cells.
            least = max(kind.ge or 0, 0)
            return st.integers(least, least + 2) | st.integers(kind.ge, kind.le)
        case inspect.FloatType():
            return st.floats(allow_nan=False, allow_infinity=False)
        case inspect.StrType():
            return st.from_regex(kind.pattern) if kind.pattern else WORDS
        case inspect.BoolType():
            return st.booleans()
        case inspect.NoneType() | inspect.RawType():
            return st.none()
    raise NotImplementedError(kind)


@st.composite
def spoiled(draw, messages):
    """One field holds what no field takes, or the type is unknown or missing."""
    message = dict(draw(messages))
    name = draw(st.sampled_from(sorted(message)))
    if name == "type" and draw(st.booleans()):
        del message[name]
    elif name == "type":
        message[name] += draw(st.text(min_size=1, max_size=3)) + "?"
    else:
        message[name] = [[draw(ANY_JSON)]]
    return message


@st.composite
def cut_short(draw, messages):
    text = json.dumps(draw(messages))
    return text[: draw(st.integers(0, len(text) - 1))]
