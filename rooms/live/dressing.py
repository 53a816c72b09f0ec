"""The host's changes to the evening: its title, logo, palette, Wi-Fi and music."""

from typing import assert_never

from msgspec.structs import asdict, replace

from games.engine.core import Refused
from history import names
from rooms import protocol as p
from rooms.match.evening import LONGEST_TITLE, Evening, Tune, Wifi
from rooms.storage import evenings

# From IEEE 802.11. A password of 64 is the key itself, in hex.
LONGEST_NETWORK_BYTES = 32
PASSWORD_LENGTHS = range(8, 65)


def changed(evening: Evening, command: p.EveningCommand) -> Evening:
    match command:
        case p.SetEvening():
            _check_file(command.logo)
            fields = asdict(command) | {"id": None, "title": _title(command.title)}
            return replace(
                evening, **{name: new for name, new in fields.items() if new is not None}
            )
        case p.SetWifi():
            return replace(evening, wifi=_wifi(command.name, command.password))
        case p.SetMusic():
            _check_file(command.file)
            others = (tune for tune in evening.music if tune.loop != command.loop)
            own = [Tune(command.loop, command.file, command.name)] if command.file else []
            return replace(evening, music=(*others, *own))
        case _:
            assert_never(command)


def _title(typed: str | None) -> str | None:
    title = typed and names.clean(typed)
    if title and len(title) > LONGEST_TITLE:
        raise Refused("title_too_long")
    return title


def _wifi(name: str, password: str) -> Wifi | None:
    """Spaces are kept, since a network's name or password may begin or end with one."""
    if not (name or password):
        return None
    if not name.strip() or len(name.encode()) > LONGEST_NETWORK_BYTES:
        raise Refused("wifi_name")
    if password and len(password) not in PASSWORD_LENGTHS:
        raise Refused("wifi_password")
    return Wifi(name, password)


def _check_file(file: str | None) -> None:
    if file and not evenings.has_file(file):
        raise Refused("file_gone")
