"""The messages that a screen sends over its socket: see docs/code/protocol.md."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Raw, Struct, field
from msgspec.json import Decoder

from games.engine.core import Loop, Seat
from rooms.invites.public_url import LONGEST_PASTE
from rooms.match.evening import Palette

Emoji = Literal["😂", "🔥", "👏", "😱", "🤦", "🤔"]
EMOJI: tuple[str, ...] = get_args(Emoji)

Screen = Literal["host", "tv", "phone", "stream"]
MediaState = Literal["failed", "blocked", "loading", "ended", "ready", "none"]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
MOST_TEAMS = 20
NO_SCENE = -1
LONGEST_RELAYED = 500
Hotkey = Annotated[str, Meta(pattern=r"^[A-Za-z0-9 ]{0,40}\Z")]
Token = Annotated[str, Meta(max_length=100)]
# Few enough that a face which was passed over soon comes round again.
LOOKS = 24
Look = Annotated[int, Meta(ge=0, lt=LOOKS)]
OwnFile = Annotated[str, Meta(pattern=r"^([0-9a-f]{32}\.[a-z0-9]{3,4})?\Z")]
MOST_INTERVAL_MINUTES = 120


class Pong(Struct, frozen=True, tag="pong"):
    """The answer to ping `n`. With `sent`, the screen's own time, it asks for a `clock`."""

    n: int
    sent: float | None = 0


class Command(Struct, frozen=True, kw_only=True):
    """A command with an `id` gets a reply, and counts once however often it is sent."""

    id: Annotated[str, Meta(max_length=40)] = ""


class Hello(Command, frozen=True, tag="hello"):
    """A phone's first words: this tab's seat token, and those of its browser's other tabs.

    At a table the `account` owns the seat. In a quiz the same key comes as `signed_in`, and only
    says whose name to take out of the history if that account is deleted.
    """

    token: Token = ""
    others: Annotated[tuple[Token, ...], Meta(max_length=20)] = ()
    admin_key: Token = field(default="", name="badge")
    account: Token = ""
    signed_in: Token = ""
    visitor_key: Annotated[str, Meta(max_length=2000)] = field(default="", name="telegram")


class Join(Command, frozen=True, tag="join"):
    name: str
    team: Seat | None = None
    watch: bool = False
    look: Look = 0


class SetLook(Command, frozen=True, tag="set_look"):
    look: Look


class PickTeam(Command, frozen=True, tag="pick_team"):
    team: Seat


class SetTv(Command, frozen=True, tag="set_tv"):
    """A player who cannot see the TV gets its picture on their own screen."""

    has_tv: bool


class Return(Command, frozen=True, tag="return"):
    """Takes a seat whose token came in `hello`, though another tab is showing it."""

    seat: Seat


class React(Command, frozen=True, tag="react"):
    emoji: Emoji


class Move(Command, frozen=True, tag="move"):
    """A move of the game. The host gives `seat` to make it for a player.

    A draft was `typed_at` this moment of the server's clock, however late it is sent.
    """

    action: Raw
    scene: int = NO_SCENE
    seat: Seat | None = None
    typed_at: float | None = None


class Pause(Command, frozen=True, tag="pause"):
    paused: bool


class Undo(Command, frozen=True, tag="undo"):
    point: int


class EndGame(Command, frozen=True, tag="end_game"):
    """Ends whatever game is being played, with the scores as they stand."""


class Rename(Command, frozen=True, tag="rename"):
    seat: Seat
    name: str


class Remove(Command, frozen=True, tag="remove"):
    seat: Seat


class AddPlayer(Command, frozen=True, tag="add_player"):
    """Someone with no phone."""

    name: str
    team: Seat | None = None


class AddBot(Command, frozen=True, tag="add_bot"):
    level: Token


class SetKey(Command, frozen=True, tag="set_key"):
    """Gives a player a key of the laptop or a gamepad's button; an empty one takes it away."""

    seat: Seat
    key: Hotkey


class KeyDown(Command, frozen=True, tag="key"):
    """A player's key went down at this moment of the game clock."""

    key: Hotkey
    at: float


class SetTeams(Command, frozen=True, tag="set_teams"):
    count: Annotated[int, Meta(ge=0, le=MOST_TEAMS)]


class ShuffleTeams(Command, frozen=True, tag="shuffle_teams"):
    pass


class MoveToTeam(Command, frozen=True, tag="move_to_team"):
    seat: Seat
    team: Seat


class MakeCaptain(Command, frozen=True, tag="make_captain"):
    seat: Seat


class SetDoor(Command, frozen=True, tag="set_door"):
    locked: bool
    confirm_returns: bool


class Admit(Command, frozen=True, tag="admit"):
    """The answer to a guest who asks for an offline player's seat."""

    request: int
    allow: bool


class ShowGuide(Command, frozen=True, tag="show_guide"):
    """Puts "how to play" on the TV in place of the lobby."""

    shown: bool


class SetEvening(Command, frozen=True, tag="set_evening"):
    """Changes only the fields that are given."""

    title: str | None = None
    logo: OwnFile | None = None
    palette: Palette | None = None
    wifi_on_any_tv: bool | None = None
    code_hidden: bool | None = None
    volume: Annotated[int, Meta(ge=0, le=100)] | None = None


class SetWifi(Command, frozen=True, tag="set_wifi"):
    """With neither field, the network is forgotten."""

    name: str = ""
    password: str = ""


class SetMusic(Command, frozen=True, tag="set_music"):
    """With no `file`, our own loop comes back."""

    loop: Loop
    file: OwnFile = ""
    name: Annotated[str, Meta(max_length=200)] = ""


class CallInterval(Command, frozen=True, tag="interval"):
    """Counts down to the start, or to the end of a pause. 0 takes the countdown away."""

    minutes: Annotated[int, Meta(ge=0, le=MOST_INTERVAL_MINUTES)]


class Find(Command, frozen=True, tag="find"):
    """Narrows this screen's lists of people to the names that hold this text."""

    text: Token


class UseAddress(Command, frozen=True, tag="use_address"):
    ip: str


class UseTunnel(Command, frozen=True, tag="use_tunnel"):
    """Points every room's link at a tunnel; an empty `url` points it back at this computer."""

    url: Annotated[str, Meta(max_length=LONGEST_PASTE)]


class MediaReport(Command, frozen=True, tag="media"):
    """How the stage's media fares on a TV or the host's screen, and how far a TV has preloaded."""

    state: MediaState = "none"
    fetched: Count = 0
    to_fetch: Count = 0


class BeatReport(Command, frozen=True, tag="beat"):
    """With no host, how far a screen is with what the game is waiting for."""

    beat: int
    loading: bool = False
    sound: Literal["playing", "ended", "silent"] = "silent"


class Sit(Command, frozen=True, tag="sit"):
    """Takes a free seat at a table, or gives it up to watch."""

    seated: bool = True


class Ready(Command, frozen=True, tag="ready"):
    ready: bool = True


class Leave(Command, frozen=True, tag="leave"):
    pass


class Say(Command, frozen=True, tag="say"):
    text: str


class SetOptions(Command, frozen=True, tag="set_options"):
    options: Raw


class PlayNext(Command, frozen=True, tag="play_next"):
    """Lays a table for this game in the room, with the same people."""

    game: Token


class Start(Command, frozen=True, tag="start"):
    """Starts a table that has no ready check. Bots of the level `fill` take its free seats."""

    fill: Token = ""


class Cover(Command, frozen=True, tag="cover"):
    """Puts a bot in one's own seat, or in the `seat` of someone who is offline."""

    seat: Seat | None = None
    level: Token = ""


class TakeBack(Command, frozen=True, tag="take_back"):
    pass


class EndEarly(Command, frozen=True, tag="end_early"):
    pass


class GroupSays(Command, frozen=True, tag="group_says"):
    """A message in the group of the table with this `key`."""

    key: Token
    name: Token
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_RELAYED)]


class GroupCall(Command, frozen=True, tag="group_call"):
    """That group's video chat has begun or ended."""

    key: Token
    in_call: bool
    link: Annotated[str, Meta(pattern=r"^(https://t\.me/[A-Za-z0-9_/]{1,80})?\Z")]


TableCommand = Sit | Ready | Leave | Say | Start | Cover | TakeBack | EndEarly
GuestCommand = Hello | Join | PickTeam | SetTv | SetLook
SeatingCommand = (
    Rename
    | Remove
    | AddPlayer
    | AddBot
    | SetKey
    | SetTeams
    | ShuffleTeams
    | MoveToTeam
    | MakeCaptain
)
HostCommand = Undo | EndGame | SetDoor | ShowGuide | CallInterval | PlayNext
EveningCommand = SetEvening | SetWifi | SetMusic
EveryRoomsCommand = Return | React | Pause | UseAddress | UseTunnel | EveningCommand
AnyCommand = (
    EveryRoomsCommand
    | GuestCommand
    | HostCommand
    | SeatingCommand
    | TableCommand
    | Admit
    | SetOptions
    | Move
    | KeyDown
    | MediaReport
    | BeatReport
    | Find
    | GroupSays
    | GroupCall
)

decode = Decoder(AnyCommand | Pong).decode
