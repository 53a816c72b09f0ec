"""A short evening in each way to play, move by move, with what each move makes public."""

from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from msgspec.structs import asdict

from games.engine.quiz.settings import WAYS
from packs import draft
from rooms.storage import store
from tests.packs.sample_packs import picture, words
from tests.rooms.audit import BETS
from tests.rooms.evening import NAMES, wait
from tests.rooms.marked_pack import marked, word
from tests.rooms.party import opening

CROWD = (*NAMES, "Gleb", "Dina", "Egor", "Zhanna", "Ilya", "Kira")
RICH = 8_000_000


def marked_question(name, price, **fields):
    file = Path(settings.MEDIA_ROOT) / f"{name}.png"
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(picture() + word(f"{name}_picture").encode())
    text = draft.Item(text=marked(f"{name}_text"), with_next=True)
    return draft.Question(
        price=price,
        content=(text, draft.Item(kind="image", file=file.name, name=file.name)),
        right=(marked(f"{name}_answer"), marked(f"{name}_accepted")),
        info=draft.Info(host_comment=marked(f"{name}_note")),
        **fields,
    )


def marked_rounds():
    birds = (
        marked_question("plain", 100),
        marked_question("cat", 200, kind="cat", cat=draft.Cat(minimum=500, maximum=500)),
        marked_question("auction", 300, kind="auction"),
    )
    fish = (marked_question("all", 100, kind="for_all"), marked_question("spare", 200))
    board = (draft.Theme(name="Birds", questions=birds), draft.Theme(name="Fish", questions=fish))
    last = draft.Theme(name="Beasts", questions=(marked_question("final", 0),))
    rounds = (draft.Round(themes=board), draft.Round(final=True, themes=(last,)))
    return draft.Pack(title="Zoo", rounds=rounds)


def options(*texts):
    return tuple(draft.Option(label="ABCD"[at], content=words(one)) for at, one in enumerate(texts))


async def gather(site, way, names=NAMES, pack=None, **changes):
    rules = asdict(WAYS[way]) | changes
    return await site.party(*names, pack=pack or marked_rounds(), **rules)


async def seats(party):
    roster = (await store.call(store.load, party.code)).roster
    return {person.name: person.seat for person in roster.people}


class Beat(NamedTuple):
    """In this phase, so long after the last beat, someone moves. A `seat` is given by name."""

    phase: str
    mover: str
    kind: str
    fields: dict
    shows: str
    after_ms: int


def beat(phase, mover, kind, shows="", after_ms=0, **fields):
    return Beat(phase, mover, kind, fields, shows, after_ms)


def host(phase, kind="next", shows="", **fields):
    return beat(phase, "host", kind, shows, **fields)


def time_passes(phase, ms, shows=""):
    return beat(phase, "", "", shows, ms)


def writes(name, secret, kind="hand_in", **more):
    return beat("Writing", name, kind, text=marked(secret), **more)


def presses(name):
    return beat("Open", name, "press", after_ms=300)


def asked(name):
    return f"{name}_text {name}_picture"


async def play(party, one):
    assert party.phase == one.phase, one
    if one.after_ms:
        await wait(party, one.after_ms)
    if not one.mover:
        return
    screen, fields = party.host if one.mover == "host" else party[one.mover], dict(one.fields)
    if "seat" in fields:
        fields["seat"] = (await seats(party))[fields["seat"]]
    if one.kind == "press":
        fields["opening"] = opening(screen)
    await party.move(screen, one.kind, **fields)
    if one.kind == "press":
        await wait(party, 500)


class Evening(NamedTuple):
    way: str
    beats: list[Beat]
    scores: dict[str, int]
    winner: str
    names: tuple[str, ...] = NAMES
    changes: dict = {}

    async def gather(self, site):
        return await gather(site, self.way, self.names, **self.changes)

    async def until(self, site, phase):
        party = await self.gather(site)
        for one in self.beats:
            if one.phase == phase:
                break
            await play(party, one)
        assert party.phase == phase
        return party


START = [host("Lobby"), host("RoundIntro")]

CLASSIC = Evening(
    "classic",
    [
        *START,
        host("Picking", "open_cell", asked("all"), theme=1, index=0),
        writes("Anna", "anna_reply"),
        writes("Boris", "anna_reply", "draft"),
        writes("Vera", "vera_reply"),
        time_passes("Writing", 10_400),
        host("Checking", "mark", seat="Boris", correct=True),
        host("Checking", shows="all_answer anna_reply vera_reply"),
        host("AnswerShown", "jump_to_results"),
        host("Results", "settle_tie"),
        host("SuddenDeath", shows=asked("final")),
        host("Reading"),
        presses("Boris"),
        host("Answering", "judge", "final_answer", correct=True),
        host("AnswerShown"),
    ],
    {"Anna": 100, "Boris": 100, "Vera": -100},
    winner="Boris",
    changes={"write_clock_ms": 10_000},
)

EVERYONE = Evening(
    "everyone",
    [
        *START,
        host("Picking", shows=asked("plain")),
        writes("Anna", "anna_reply"),
        writes("Boris", "rude"),
        writes("Vera", "vera_second_thoughts", "draft"),
        writes("Vera", "vera_reply", "draft"),
        time_passes("Writing", 20_400),
        host("Checking", "mark", seat="Anna", correct=True),
        host("Checking", "hide", seat="Boris"),
        host("Checking", shows="plain_answer anna_reply vera_reply"),
        host("AnswerShown", shows=asked("cat")),
        writes("Boris", "cat_answer", after_ms=5000),
        writes("Vera", "cat_answer", after_ms=5000),
        host("Writing", "dont_wait"),
        host("Checking", shows="cat_answer"),
        host("AnswerShown", "jump_to_final"),
        host("RoundIntro"),
        beat("Betting", "Anna", "bet", amount=100),
        beat("Betting", "Boris", "bet", amount=0),
        time_passes("Betting", 30_400, asked("final")),
        writes("Anna", "anna_final"),
        writes("Boris", "rude"),
        writes("Vera", "vera_final"),
        host("Checking", "hide", seat="Boris"),
        host("Checking"),
        host("Revealing", shows="anna_final"),
        host("Revealing", "judge", correct=True),
        host("Revealing", shows="vera_final"),
        host("Revealing", "judge", correct=False),
        host("Revealing"),
        host("Revealing", "judge", correct=False),
        host("Revealing", shows="final_answer"),
        host("AnswerShown"),
    ],
    {"Anna": 200, "Boris": 175, "Vera": 150},
    winner="Anna",
)

# The four with the least are judged at once, and the other five are revealed one by one.
A_CROWDS_FINAL = Evening(
    "everyone",
    [
        host("Lobby", "set_score", seat="Anna", score=RICH + 1),
        host("Lobby", "set_score", seat="Boris", score=RICH),
        host("Lobby"),
        host("RoundIntro", "jump_to_final"),
        host("RoundIntro"),
        beat("Betting", "Anna", "bet", amount=BETS["Anna"]),
        beat("Betting", "Boris", "bet", asked("final"), amount=BETS["Boris"]),
        writes("Anna", "anna_final"),
        writes("Boris", "boris_final"),
        writes("Vera", "vera_final"),
        writes("Gleb", "rude"),
        writes("Kira", "kira_final", "draft"),
        host("Writing", "dont_wait"),
        host("Checking", "hide", seat="Gleb"),
        host("Checking"),
        *(host("Revealing"), host("Revealing", "judge", correct=False)) * 2,
        host("Revealing", shows="kira_final"),
        host("Revealing", "judge", correct=False),
        host("Revealing", shows="boris_final"),
        host("Revealing", "judge", "boris_bet", correct=False),
        host("Revealing", shows="anna_final"),
        host("Revealing", "judge", "anna_bet", correct=True),
        host("Revealing", shows="final_answer vera_final"),
        host("AnswerShown"),
    ],
    dict.fromkeys(CROWD, 0) | {"Anna": RICH + 1 + BETS["Anna"], "Boris": RICH - BETS["Boris"]},
    winner="Anna",
    names=CROWD,
)

AMERICAN = Evening(
    "american",
    [
        *START,
        host("Picking", "open_cell", asked("plain"), theme=0, index=0),
        host("Reading"),
        presses("Boris"),
        time_passes("Answering", 6000),
        host("Answering", "judge", "plain_answer", correct=True),
        host("AnswerShown"),
        host("Picking", "open_cell", theme=0, index=1),
        beat("Betting", "Boris", "bet", asked("cat"), amount=300),
        host("Alone", "judge", "cat_answer", correct=True),
        host("AnswerShown", "give_turn", seat="Anna"),
        host("AnswerShown"),
        host("Picking", "open_cell", theme=0, index=2),
        beat("Betting", "Anna", "bet", asked("auction"), amount=250),
        host("Alone", "judge", "auction_answer", correct=True),
        host("AnswerShown", "end_round"),
        host("RoundIntro"),
        beat("Betting", "Anna", "bet", amount=150),
        beat("Betting", "Boris", "bet", asked("final"), amount=0),
        writes("Anna", "anna_final"),
        writes("Boris", "boris_final", "draft"),
        time_passes("Writing", 30_400),
        host("Revealing", shows="anna_final"),
        host("Revealing", "judge", correct=True),
        host("Revealing", shows="boris_final"),
        host("Revealing", "judge", correct=False),
        host("Revealing", shows="final_answer"),
        host("AnswerShown"),
        host("SuddenDeath", shows=asked("all")),
        host("Reading"),
        presses("Boris"),
        host("Answering", "judge", correct=False),
        presses("Anna"),
        host("Answering", "judge", "all_answer", correct=True),
        host("AnswerShown"),
    ],
    {"Anna": 400, "Boris": 400, "Vera": 0},
    winner="Anna",
)

# Anna and Boris end with one right answer at 200 each, so nothing but a shootout parts them.
SPORT = Evening(
    "sport",
    [
        *START,
        host("Picking", shows="plain_picture"),
        presses("Vera"),
        host("Answering", "judge", correct=False),
        time_passes("Open", 60_000),
        host("Open", shows="plain_text"),
        time_passes("Open", 8500, "plain_answer"),
        host("AnswerShown", shows="cat_picture"),
        presses("Anna"),
        host("Answering", "judge", "cat_text cat_answer", correct=True),
        host("AnswerShown", shows="auction_picture"),
        host("Open", "withdraw"),
        host("Picking", "restore_cell", theme=0, index=1),
        host("Picking"),
        presses("Boris"),
        host("Answering", "judge", correct=True),
        host("AnswerShown"),
        host("Picking", "skip_theme"),
        host("SuddenDeath", shows="final_picture"),
        presses("Boris"),
        host("Answering", "judge", "final_text final_answer", correct=True),
        host("AnswerShown"),
    ],
    {"Anna": 200, "Boris": 200, "Vera": -100},
    winner="Boris",
)

EVENINGS = {
    "classic": CLASSIC,
    "everyone": EVERYONE,
    "crowd": A_CROWDS_FINAL,
    "american": AMERICAN,
    "sport": SPORT,
}
