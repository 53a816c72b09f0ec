from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.words import Words

WORDS = Words(
    title=_("Preferans"),
    tagline=_("Bid, whist and write the pool: the Sochi rules, for three."),
    refusals={
        "administrator_only": _("Only the administrator may do that."),
        "all_pass_only": _("“The rest are mine” is only for an all-pass. Make a claim instead."),
        "below_exit_level": _("After an all-pass the bidding starts higher. See the exit level."),
        "bid_too_low": _("Bid higher than the last bid, or pass."),
        "card_not_held": _("You do not have that card."),
        "claim_impossible": _("The declarer cannot end with that many tricks."),
        "claim_stands": _("Play waits until the claim is answered."),
        "contract_too_low": _("The contract cannot be lower than your bid."),
        "discard_two_cards": _("Discard two different cards from your hand."),
        "follow_suit": _("You must follow suit."),
        "misere_first_call_only": _("Misère can only be your first call of the deal."),
        "misere_not_bid": _("Only someone who bid misère may play it."),
        "misere_stays": _("A misère can be neither changed nor given up."),
        "must_trump": _("With none of that suit, you must play a trump."),
        "no_claim": _("That claim no longer stands."),
        "no_claims_in_all_pass": _("An all-pass has no claims, but you may take the rest."),
        "no_half_whist": _("Half-whist is for the second defender, after a pass on a 6 or a 7."),
        "not_playing": _("You are not in this game, so you can only watch."),
        "not_your_claim": _("Only whoever made the claim may withdraw it."),
        "not_your_turn": _("It is not your turn."),
        "own_claim": _("The other two answer your claim. You may withdraw it."),
    },
    bot_levels={
        "novice": _("Novice bot"),
        "amateur": _("Amateur bot"),
        "pro": _("Pro bot"),
        "master": _("Master bot"),
    },
    announced=(
        "pool_started",
        "declared",
        "all_pass",
        "scored",
        "all_pass_tricks",
        "entry",
        "pool_ended",
        "final",
    ),
    has_points=True,
)

SUIT_SIGNS = "♠♣♦♥"
NO_TRUMP_SIGN = pgettext_lazy("no trump", "NT")
MISERE_NAME = pgettext_lazy("bid", "misère")

SUIT_NAMES = (
    pgettext_lazy("of a suit", "spades"),
    pgettext_lazy("of a suit", "clubs"),
    pgettext_lazy("of a suit", "diamonds"),
    pgettext_lazy("of a suit", "hearts"),
)

INDICES = (
    "7",
    "8",
    "9",
    "10",
    pgettext_lazy("jack", "J"),
    pgettext_lazy("queen", "Q"),
    pgettext_lazy("king", "K"),
    pgettext_lazy("ace", "A"),
)

RANK_NAMES = (
    pgettext_lazy("rank", "seven"),
    pgettext_lazy("rank", "eight"),
    pgettext_lazy("rank", "nine"),
    pgettext_lazy("rank", "ten"),
    pgettext_lazy("rank", "jack"),
    pgettext_lazy("rank", "queen"),
    pgettext_lazy("rank", "king"),
    pgettext_lazy("rank", "ace"),
)

SHORT_BY = (
    "0",
    pgettext_lazy("down by so many tricks", "1"),
    pgettext_lazy("down by so many tricks", "2"),
    pgettext_lazy("down by so many tricks", "3"),
    pgettext_lazy("down by so many tricks", "4"),
    pgettext_lazy("down by so many tricks", "5"),
    pgettext_lazy("down by so many tricks", "6"),
    pgettext_lazy("down by so many tricks", "7"),
    pgettext_lazy("down by so many tricks", "8"),
    pgettext_lazy("down by so many tricks", "9"),
    pgettext_lazy("down by so many tricks", "10"),
)

OFFERS = {
    "made": pgettext_lazy("claim", "made"),
    "down": pgettext_lazy("claim", "down {short}"),
    "over": "+{margin}",
    "clean": pgettext_lazy("claim", "clean misère"),
}

OUTCOMES = {
    "made": _("{who} makes {contract} with {tricks}"),
    "down": _("{who} is down {short} in {contract}, with {tricks}"),
    "unwhisted": _("{who} makes {contract}: nobody whists"),
    "half_whist": _("{who} makes {contract} against a half-whist"),
    "without_three": _("{who} gives up {contract} without three"),
    "clean_misere": _("{who} plays a clean misère"),
    "caught_misere": _("{who} is caught in a misère with {tricks}"),
    "all_pass": pgettext_lazy("deal", "All-pass"),
}

ENDINGS = {
    "closed": _("The pool is closed"),
    "early": _("The pool is settled early"),
    "lapsed": _("The pool is abandoned"),
    None: _("The game has been called off"),
}

# A `product` is the end of a sum, such as "× 2 = 6".
ENTRIES = {
    "made": _("{who} gets {rate} in the pool for the contract."),
    "clean_misere": _("{who} gets {rate} in the pool for the misère."),
    "no_tricks": _("{who} gets {rate} in the pool for taking no trick."),
    "aid": _("{who} gets {amount} in the pool as aid from {other}."),
    "down": _("{who} adds to the mountain for falling short: {tricks} {product}."),
    "caught_misere": _("{who} adds to the mountain for the misère: {tricks} {product}."),
    "without_three": _("{who} adds to the mountain for giving up: {tricks} {product}."),
    "under_whist": _("{who} adds to the mountain for an under-whist: {tricks} short {product}."),
    "all_pass": _("{who} adds to the mountain: {tricks} above the fewest {product}."),
    "write_off": _("{who} takes {amount} off the mountain, since every pool is full."),
    "tricks": _("{who} writes whists against the declarer for {tricks} {product}."),
    "consolation": _(
        "{who} writes consolation whists against the declarer: {tricks} short {product}."
    ),
    "half_whist": _(
        "{who} writes whists against the declarer for half the duty: {tricks} {product}."
    ),
    "aid_whists": _("{who} writes whists against {other} for aid: {points} {product}."),
    "surplus": _("{who} writes whists against {other} for the surplus: {points} {product}."),
}

POOL_OVERFLOWS = _("The pool has room for {amount}.")
POOL_IS_FULL = _("That pool is full, so the points pass on.")
