from msgspec import Struct


class Sitter(Struct, frozen=True):
    """A person seated at a table, with all that may tell who they are."""

    name: str
    account: int | None = None
    telegram: int | None = None
