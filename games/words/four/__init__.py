from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.words import Words

WORDS = Words(
    title=_("Four in a row"),
    tagline=_("Drop discs, line up four, then let a coach who is never wrong go over the game."),
    refusals={
        "not_your_turn": _("It is not your move."),
        "not_a_column": _("Choose a column from 1 to 7."),
        "column_full": _("That column is full."),
        "game_over": _("This game is over."),
        "nothing_to_undo": _("There is no move to take back."),
        "not_bots_turn": _("It is not the bot's move."),
        "no_bot": _("No bot plays in this game."),
        "no_such_level": _("There is no such level."),
        "needs_coach": _("The perfect bot needs the coach extra. Choose another level."),
    },
    bot_levels={
        "easy": _("Easy bot"),
        "medium": _("Medium bot"),
        "hard": _("Hard bot"),
        "perfect": _("Perfect bot"),
    },
    page="four",
)

SOLO_REFUSALS = {
    **WORDS.refusals,
    "coach_broken": _("The coach extra does not work on this server. Choose another level."),
    "search_failed": _("The computer could not finish thinking. Try again."),
}

LEVELS = {
    "easy": pgettext_lazy("a bot's level", "Easy"),
    "medium": pgettext_lazy("a bot's level", "Medium"),
    "hard": pgettext_lazy("a bot's level", "Hard"),
    "perfect": pgettext_lazy("a bot's level", "Perfect"),
}
