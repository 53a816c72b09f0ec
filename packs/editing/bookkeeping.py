"""What follows any edit of a pack, in the editor or the admin."""

from django.db.models import Q

from packs import played
from packs.generated.storing import shelve_if_edited
from packs.models import Pack, Question


def after_edit(pack: Pack, changed: Q | None = None) -> None:
    """`changed` finds the questions whose wording or answer may be new."""
    # Asked for at once, these two would be looked for in every question of every pack.
    played.rekey(Question.objects.filter(key="", theme__round__pack=pack))
    if changed:
        played.rekey(Question.objects.filter(changed))
    shelve_if_edited(pack)
