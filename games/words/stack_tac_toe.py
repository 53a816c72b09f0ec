from django.utils.translation import gettext_lazy as _

from games.words import Words

WORDS = Words(
    title=_("Stack-tac-toe"),
    tagline=_("Noughts and crosses where a bigger piece covers a smaller one."),
    refusals={
        "not_your_turn": _("It is not your move."),
        "select_first": _("Pick a piece first, then a cell."),
        "none_left": _("You have no pieces of that size left."),
        "fits_nowhere": _("A piece of that size fits nowhere now."),
        "own_piece": _("You cannot cover your own piece."),
        "too_small": _("Only a bigger piece can cover that one."),
    },
    bot_levels={"easy": _("Easy bot"), "medium": _("Medium bot"), "perfect": _("Perfect bot")},
)
