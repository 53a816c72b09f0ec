"""What each role may see, built field by field. The structs are in `parts.py`."""

from msgspec.structs import replace

from games.engine.core import WHOLE_SEAT, Member, Role, Seat, View
from games.engine.preferans import auction, claims, declaring, defending, tricks
from games.engine.preferans.bids import MISERE
from games.engine.preferans.parts import (
    Cards,
    Conventions,
    LaidOut,
    OwnHand,
    Player,
    Sheet,
    Side,
    StandingClaim,
    Table,
)
from games.engine.preferans.sheet import sheet_of
from games.engine.preferans.state import (
    Bidding,
    Catching,
    Choosing,
    Claimed,
    Declaring,
    Over,
    Playing,
    Scored,
    State,
    Whisting,
)


def view(state: State, role: Role, member: Member = WHOLE_SEAT) -> View:
    viewer = role if isinstance(role, Seat) and role in state.ledger.seats else None
    sheet = sheet_of(state.ledger)
    is_over = isinstance(state.phase, Over)
    own = None if viewer is None or is_over else own_hand(state, viewer, decides=member.leads)
    stage, conventions = _table(state, sheet, viewer), Conventions(state.options)
    return {"stage": stage, "hand": own, "sheet": sheet, "conventions": conventions}


def own_hand(state: State, seat: Seat, *, decides: bool = True) -> OwnHand:
    """While a bot decides for them, a player only looks on and starts the next deal."""
    deal, phase = state.deal, state.phase
    own = OwnHand(
        seat=seat,
        cards=deal.hand(seat),
        discard=deal.discard if seat == deal.declarer else (),
        tricks=deal.tricks,
    )
    if seat == deal.captain:
        (partner,) = (other for other in deal.defenders if other != seat)
        own = replace(own, partner=partner, partner_cards=deal.hand(partner))
    elif seat in deal.defenders:
        own = replace(own, played_by=deal.captain)
    match phase:
        case Scored():
            return replace(own, may_deal=True)
        case _ if not decides:
            return own
        case Playing():
            own = replace(own, offers=claims.offers(deal), may_take_rest=deal.kind == "all_pass")
        case Claimed():
            return replace(own, may_answer=seat in phase.waiting, may_withdraw=seat == phase.seat)
    return _with_turn(own, state) if seat == state.mover else own


def _with_turn(own: OwnHand, state: State) -> OwnHand:
    match state.phase:
        case Bidding():
            return replace(own, may_pass=True, bids=auction.legal_bids(state, own.seat))
        case Declaring(bid=bid):
            return replace(own, contracts=declaring.legal_contracts(bid), may_give_up=bid != MISERE)
        case Whisting():
            half = defending.may_half_whist(state.deal)
            return replace(own, may_pass=True, may_whist=True, may_half_whist=half)
        case Choosing():
            return replace(own, may_choose_play=True)
        case Catching():
            return replace(own, may_pass=True, may_catch=True)
        case Playing() as phase:
            playable = tricks.playable(state.deal, phase)
            return replace(own, playable=playable, for_partner=phase.turn != own.seat)
    return own


def _table(state: State, sheet: Sheet, viewer: Seat | None) -> Table:
    deal, phase, options = state.deal, state.phase, state.options
    result = sheet.deals[-1] if state.scored else None
    won = deal.won()
    if result and result.tricks:
        won = dict(zip(state.ledger.seats, result.tricks, strict=True))
    face_up = _face_up(state)
    auction_ended = deal.declarer is not None or deal.kind == "all_pass"
    return Table(
        viewer=viewer,
        options=options,
        phase="playing" if isinstance(phase, Claimed) else type(phase).__name__.lower(),
        number=deal.number,
        players=tuple(
            _player(state, side, viewer, side.seat in face_up, won[side.seat])
            for side in sheet.sides
        ),
        dealer=deal.dealer,
        eldest=deal.eldest,
        turn=state.turn,
        mover=state.mover,
        streak=state.streak,
        exit_level=options.exit_level(state.streak),
        price=options.price(state.streak),
        calls=deal.calls,
        bid=deal.bid,
        declarer=deal.declarer,
        defenders=deal.defenders,
        contract=deal.contract,
        kind=deal.kind,
        trump=deal.trump,
        open=deal.open,
        talon=deal.talon if auction_ended else (),
        trick=state.trick,
        previous=deal.tricks[-1] if deal.tricks else None,
        layout=_layout(state, viewer),
        claim=_claim(state),
        result=result,
        ending=phase.ending if isinstance(phase, Over) else None,
        settlement=sheet.sides if isinstance(phase, Over) else (),
    )


def _face_up(state: State) -> tuple[Seat, ...]:
    deal = state.deal
    if state.scored:
        return deal.seats
    defence_shown = deal.open or (deal.kind in ("misere", "checked") and deal.tricks)
    shown = deal.defenders if defence_shown else ()
    return (*shown, state.phase.seat) if isinstance(state.phase, Claimed) else shown


def _player(state: State, side: Side, viewer: Seat | None, face_up: bool, won: int) -> Player:
    deal, seat = state.deal, side.seat
    cards = deal.hand(seat)
    return Player(
        seat=seat,
        count=len(cards),
        cards=cards if face_up or viewer in (seat, deal.player_of(seat)) else None,
        whole_hand=tuple(sorted(cards + _played(state, seat))) if state.scored else (),
        tricks=won,
        call=deal.last_call(seat),
        out=deal.is_out(seat),
        stance=deal.stance(seat),
        pool=side.pool.total,
        mountain=side.mountain.total,
        balance=side.balance,
    )


def _played(state: State, seat: Seat) -> Cards:
    begun = (*state.deal.tricks, state.trick) if state.trick else state.deal.tricks
    return tuple(played.card for trick in begun for played in trick.plays if played.seat == seat)


def _layout(state: State, viewer: Seat | None) -> tuple[LaidOut, ...]:
    deal = state.deal
    if deal.kind != "misere" or deal.declarer is None:
        return ()
    if not (deal.tricks or (viewer is not None and viewer == deal.captain)):
        return ()
    played = _played(state, deal.declarer)
    twelve = sorted(deal.hand(deal.declarer) + deal.discard + played)
    return tuple(LaidOut(card, card in played) for card in twelve)


def _claim(state: State) -> StandingClaim | None:
    phase, contract = state.phase, state.deal.contract
    if not isinstance(phase, Claimed) or contract is None:
        return None
    return StandingClaim(phase.seat, claims.offer(contract, phase.tricks), phase.waiting)
