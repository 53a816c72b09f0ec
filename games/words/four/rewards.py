"""The shop's items and refusals, and why a game was unrated, in words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

ITEM_NAMES = {
    "disc-amber": pgettext_lazy("disc colour", "Amber"),
    "disc-rose": pgettext_lazy("disc colour", "Rose"),
    "disc-emerald": pgettext_lazy("disc colour", "Emerald"),
    "disc-sky": pgettext_lazy("disc colour", "Sky"),
    "disc-orange": pgettext_lazy("disc colour", "Orange"),
    "disc-violet": pgettext_lazy("disc colour", "Violet"),
    "disc-fuchsia": pgettext_lazy("disc colour", "Fuchsia"),
    "disc-cyan": pgettext_lazy("disc colour", "Cyan"),
    "disc-lime": pgettext_lazy("disc colour", "Lime"),
    "disc-steel": pgettext_lazy("disc colour", "Steel"),
    "disc-gold": pgettext_lazy("disc colour", "Gold"),
    "disc-rainbow": pgettext_lazy("disc colour", "Rainbow"),
    "board-classic": pgettext_lazy("board skin", "Classic"),
    "board-graphite": pgettext_lazy("board skin", "Graphite"),
    "board-forest": pgettext_lazy("board skin", "Forest"),
    "board-crimson": pgettext_lazy("board skin", "Crimson"),
    "board-midnight": pgettext_lazy("board skin", "Midnight"),
    "board-sunset": pgettext_lazy("board skin", "Sunset"),
}

SLOT_NAMES = {
    "mine": pgettext_lazy("shop slot", "My discs"),
    "theirs": pgettext_lazy("shop slot", "Opponent's discs"),
    "board": pgettext_lazy("shop slot", "Board"),
}

REFUSALS = {
    "already_owned": _("You already have this, so no coins were taken."),
    "no_account": _("Sign in to buy and wear things."),
    "no_such_item": _("The shop has no such item."),
    "not_owned": _("Buy this before you wear it."),
    "too_few_coins": _("You do not have enough coins for this."),
    "wrong_slot": _("That item does not go there."),
}

UNRATED = {
    "friendly": _("Unrated: this was a friendly game."),
    "guest": _("Unrated: a player was not signed in."),
    "helped": _("Unrated: there was a hint, an undo or a change of level."),
    "local": _("Unrated: two played on one device."),
    "same_account": _("Unrated: one account played both sides."),
    "too_short": _("Unrated: it ended before both sides had moved."),
    "unfinished": _("Unrated: it was not played to the end."),
}
