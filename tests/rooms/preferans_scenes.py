"""A state of Preferans for everything that its screens show, each reached by playing."""

from functools import cache
from random import Random

from django.utils import translation

from games.engine.catalog import GAMES
from games.engine.core import WHOLE_SEAT, Context, EndedEarly, Expired
from games.engine.preferans import actions as a
from games.engine.preferans.bids import MISERE, SIX_SPADES, bid_of
from games.engine.preferans.cards import HEARTS, NO_TRUMP
from games.engine.preferans.options import Options
from rooms.screens.fragments import draw
from rooms.screens.room_context import PublicPerson, RoomContext

GAME = GAMES["preferans"]
SEATS = (0, 4, 7)
NAMES = {0: "Аня", 4: "<b>Boris", 7: "Константин Петрович"}
ROOM = RoomContext(
    "ABCD",
    "preferans",
    NAMES,
    offline=frozenset({7}),
    members={7: (PublicPerson(7, False, True, False, "", "", "pro"),)},
)


class Pool:
    def __init__(self, seats=SEATS, **options):
        self.rng = Random(1)
        self.seats = seats
        self.state = GAME.start(Options(**options), seats, self.rng)
        self.cues = []

    @property
    def table(self):
        return GAME.view(self.state, "tv", WHOLE_SEAT)["stage"]

    def hand(self, seat):
        return GAME.view(self.state, seat, WHOLE_SEAT)["hand"]

    def by(self, seat, action):
        step = GAME.reduce(self.state, action, Context(seat, 0, self.rng))
        self.state = step.state
        self.cues += step.cues
        return self

    def then(self, *actions):
        for action in actions:
            self.by(self.table.mover, action)
        return self

    def auction(self, bid):
        return self.then(a.MakeBid(bid), a.Pass(), a.Pass())

    def declare(self, bid):
        cards = self.auction(bid).hand(self.table.declarer).cards
        return self.then(a.Declare(cards[:2], bid))

    def play(self, cards=30):
        for _ in range(cards):
            self.then(a.Play(self.rng.choice(self.hand(self.table.mover).playable)))
        return self

    def claim(self, tricks):
        return self.by(self.table.declarer, a.Claim(tricks))

    def accept(self):
        for seat in self.table.claim.waiting:
            self.by(seat, a.Accept())
        return self

    def quick_deal(self):
        """Every third contract fails, so that mountains and whists grow as pools do."""
        self.declare(SIX_SPADES).then(a.Whist(), a.Whist())
        return self.claim(5 if self.rng.random() < 1 / 3 else self.rng.choice((6, 7))).accept()

    def until_pools_lack(self, points):
        def lack():
            return sum(self.table.options.size - one.pool for one in self.table.players)

        while lack() > points:
            self.quick_deal()
            if self.table.phase == "scored":
                self.by(self.seats[0], a.NextDeal())
        return self


@cache
def scenes():
    six, ten = bid_of(6, HEARTS), bid_of(10, NO_TRUMP)
    lone = (a.Pass(), a.Whist())
    return {
        "first_call": Pool(),
        "bidding": Pool().then(a.MakeBid(six), a.Pass()),
        "discarding": Pool().auction(SIX_SPADES),
        "discarding_misere": Pool().auction(MISERE),
        "half_whist_offered": Pool().declare(six).then(a.Pass()),
        "open_or_closed": Pool().declare(six).then(*lone),
        "catching": Pool().declare(MISERE),
        "closed_play": Pool().declare(six).then(*lone, a.ChoosePlay(open=False)).play(2),
        "open_play": Pool().declare(six).then(*lone, a.ChoosePlay(open=True)).play(1),
        "stalingrad": Pool(stalingrad=True).declare(SIX_SPADES).play(3),
        "misere_hidden": Pool().declare(MISERE).then(a.Catch()).play(1),
        "misere_laid_out": Pool().declare(MISERE).then(a.Pass(), a.Catch()).play(4),
        "checked_ten": Pool(ten="checked").declare(ten).then(a.Catch()),
        "all_pass": Pool().then(a.Pass(), a.Pass(), a.Pass()).play(2),
        "claim": Pool().declare(six).then(a.Whist(), a.Whist()).play(2).claim(5),
        "played_out": Pool().declare(six).then(a.Whist(), a.Whist()).play(),
        "all_pass_scored": Pool().then(a.Pass(), a.Pass(), a.Pass()).by(0, a.TakeRest()),
        "half_whisted": Pool().declare(six).then(a.Pass(), a.HalfWhist(), a.Pass()),
        "unwhisted": Pool().declare(six).then(a.Pass(), a.Pass()),
        "without_three": Pool().auction(six).then(a.GiveUp()),
        "caught": Pool().declare(MISERE).then(a.Catch()).claim(2).accept(),
        "late": Pool(size=50)
        .until_pools_lack(14)
        .declare(MISERE)
        .then(a.Catch())
        .claim(0)
        .accept(),
        "closed": Pool(size=10).until_pools_lack(0),
        "settled_early": Pool().quick_deal().by(None, EndedEarly()),
        "expired": Pool().by(None, Expired()),
    }


def drawn(pool, role, language, screen="phone"):
    """The HTML of each slot."""
    with translation.override(language):
        view = GAME.view(pool.state, role, WHOLE_SEAT)
        return {slot: draw(part, ROOM, screen) if part else "" for slot, part in view.items()}
