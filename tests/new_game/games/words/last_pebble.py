from django.utils.translation import gettext_lazy as _

from games.words import Words

WORDS = Words(
    title=_("Last pebble"),
    tagline=_("Take one or two, and make sure that the last is yours."),
    refusals={
        "not_your_turn": _("It is not your move."),
        "too_few_pebbles": _("Only one pebble is left."),
    },
    bot_levels={"canny": _("Canny bot")},
)
