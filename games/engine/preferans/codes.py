"""Every cue and refusal, for the screens to put into words."""

from typing import Literal

from games.engine.core import Cue, Refused, S, Seat, Step

Line = Literal[
    "pool_started",
    "dealt",
    "bid",
    "passed",
    "took_talon",
    "all_pass",
    "declared",
    "stalingrad",
    "whisted",
    "half_whisted",
    "passed_whist",
    "opened",
    "kept_closed",
    "catches",
    "declined_catch",
    "claimed",
    "claim_accepted",
    "claim_rejected",
    "claim_withdrawn",
    "took_rest",
    "scored",
    "all_pass_tricks",
    "entry",
    "pool_ended",
    "final",
]
"""The cues with a tone. All are public. Numbers, bids and cards in `details` are decimal strings.

| Cue             | `seat`      | `other`      | `details`                                   |
|-----------------|-------------|--------------|---------------------------------------------|
| pool_started    | eldest hand |              | size                                        |
| dealt           | dealer      | eldest hand  | the deal's number                           |
| bid             | bidder      |              | bid                                         |
| passed          | who         |              |                                             |
| took_talon      | declarer    |              | winning bid, talon card, talon card         |
| all_pass        |             |              | price of a trick                            |
| declared        | declarer    |              | contract                                    |
| stalingrad      | defender    | the other    |                                             |
| whisted         | defender    |              |                                             |
| half_whisted    | defender    |              |                                             |
| passed_whist    | defender    |              |                                             |
| opened          | whister     |              |                                             |
| kept_closed     | whister     |              |                                             |
| catches         | catcher     |              |                                             |
| declined_catch  | defender    |              |                                             |
| claimed         | proposer    | declarer     | tricks, the `Offer`'s label and margin      |
| claim_accepted  | who         | proposer     |                                             |
| claim_rejected  | who         | proposer     |                                             |
| claim_withdrawn | proposer    |              |                                             |
| took_rest       | who         |              | how many tricks                             |
| scored          | declarer    |              | `Outcome`, contract, tricks, tricks short   |
| all_pass_tricks | each seat   |              | its tricks                                  |
| entry           | its `seat`  | its `other`  | `Reason`, `Column`, amount, rate, count     |
| pool_ended      |             |              | `Ending`, how many deals                    |
| final           | each seat   |              | its result, such as "+23.33" or "-42.67"    |

An all-pass has three `all_pass_tricks` in place of `scored`. With no play both counts of `scored`
are "0"; in a misère every trick taken is one short. `final` comes best first, and not after a
lapse.
"""

Sound = Literal["card", "trick", "your_move"]
"""The cues with no tone. `seat` is whose card it is, or who took the trick.

`your_move` goes only to whoever must now move or answer a claim.
"""

Refusal = Literal[
    "not_now",
    "not_playing",
    "not_your_turn",
    "administrator_only",
    "bid_too_low",
    "below_exit_level",
    "misere_first_call_only",
    "discard_two_cards",
    "contract_too_low",
    "misere_stays",
    "misere_not_bid",
    "no_half_whist",
    "card_not_held",
    "follow_suit",
    "must_trump",
    "claim_stands",
    "claim_impossible",
    "no_claim",
    "own_claim",
    "not_your_claim",
    "no_claims_in_all_pass",
    "all_pass_only",
]
"""`misere_stays`: a misère is neither changed nor given up. `misere_not_bid`: nor named later.

`own_claim`: the proposer cannot answer it. `not_your_claim`: nobody else can withdraw it.
"""


def refused(code: Refusal) -> Refused:
    return Refused(code)


def line(
    name: Line,
    seat: Seat | None = None,
    *details: object,
    other: Seat | None = None,
    tone: Literal["move", "relief", "blow"] = "move",
) -> Cue:
    return Cue(name, seat, tone=tone, other=other, details=tuple(map(str, details)))


def sound(name: Sound, seat: Seat) -> Cue:
    return Cue(name, to=(seat,)) if name == "your_move" else Cue(name, seat)


def after(cue: Cue, step: Step[S]) -> Step[S]:
    """The step, announced by one more cue before its own."""
    return Step(step.state, (cue, *step.cues))
