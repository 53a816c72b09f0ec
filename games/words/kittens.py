from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.words import Words

WORDS = Words(
    title=_("Kittens"),
    tagline=_("Draw a kitten and go out with a bang. The last one left wins."),
    refusals={
        "administrator_only": _("Only the administrator may do that."),
        "card_not_held": _("You do not have that card."),
        "choose_a_player": _("Choose another player who is still in the game."),
        "combos_are_off": _("This table plays without combos: one card at a time."),
        "defuse_plays_itself": _("Keep it: a Defuse plays itself when you draw a kitten."),
        "name_a_card": _("Name the card that you want."),
        "names_no_card": _("Only three of a kind or five different can name a card."),
        "no_kitten_to_hide": _("You have no kitten to hide."),
        "no_such_place": _("The pile has no such place."),
        "nobody_asked": _("Nobody is asking you for a card."),
        "nope_needs_a_play": _("A Nope only answers a card that has just been played."),
        "nope_too_late": _("Another card got there first. You keep your Nope."),
        "not_a_combo": _("A combo is two of a kind, three of a kind or five different cards."),
        "not_in_discards": _("That card is not among the discards."),
        "not_playing": _("You are not in this game, so you can only watch."),
        "not_your_turn": _("It is not your turn. Only a Nope can be played out of turn."),
        "nothing_to_nope": _("There is nothing to cancel now. You keep your Nope."),
        "play_is_paused": _("Wait a moment: the last card is not settled yet."),
        "takes_no_target": _("That card is not played on a player."),
        "target_has_no_cards": _("That player has no cards to take."),
    },
    bot_levels={"easy": _("Easy bot"), "smart": _("Smart bot")},
)

CARD_NAMES = {
    "defuse": pgettext_lazy("card", "Defuse"),
    "skip": pgettext_lazy("card", "Skip"),
    "attack": pgettext_lazy("card", "Attack"),
    "shuffle": pgettext_lazy("card", "Shuffle"),
    "future": pgettext_lazy("card", "See the Future"),
    "favour": pgettext_lazy("card", "Favour"),
    "nope": pgettext_lazy("card", "Nope"),
    "reverse": pgettext_lazy("card", "Reverse"),
    "kitten": pgettext_lazy("card", "Kitten"),
}

CARD_TEXTS = {
    "defuse": _("Saves you from a kitten, all by itself. The kitten goes back into the pile."),
    "skip": _("Sleep through one turn: it ends without a draw."),
    "attack": _("End all your turns without a draw. The next player gets extra turns."),
    "shuffle": _("Tangle up the pile, so that nobody knows what is on top."),
    "future": _("Peek at the top three cards. Only you see them."),
    "favour": _("Beg a card from another player. They cannot say no without a Nope."),
    "nope": _("Cancel the card just played, even another Nope. Play it on anyone's turn."),
    "reverse": _("Turn play the other way, and end one turn without a draw."),
    "kitten": _("Draw it without a Defuse, and you are out with a bang."),
}
