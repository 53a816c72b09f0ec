"""The names of what the host may choose for an evening."""

from django import template
from django.utils.translation import gettext as _

from games.engine.core import Loop
from rooms.match.evening import Evening, Palette, Tune

register = template.Library()


@register.simple_tag
def palette_names() -> dict[Palette, str]:
    return {"indigo": _("Indigo"), "forest": _("Forest"), "berry": _("Berry"), "ocean": _("Ocean")}


@register.simple_tag
def loop_names() -> dict[Loop, str]:
    return {
        "lobby": _("In the lobby"),
        "thinking": _("While thinking"),
        "final": _("In the final"),
        "podium": _("On the podium"),
    }


@register.filter
def loops(evening: Evening) -> list[tuple[Loop, str, Tune | None]]:
    """Each with its name, and the host's own tune for it."""
    own = {tune.loop: tune for tune in evening.music}
    return [(loop, name, own.get(loop)) for loop, name in loop_names().items()]
