from django.utils.translation import gettext_lazy as _

from games.words import Words

WORDS = Words(
    title=_("Preferans"),
    tagline=_("Bid, whist and write the pool: the Sochi rules, for three."),
    refusals={},
)
