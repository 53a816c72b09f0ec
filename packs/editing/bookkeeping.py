"""What follows any edit of a pack, in the editor or the admin."""

from django.db.models import Q

from packs import played
from packs.generated.storing import shelve_if_edited
from packs.models import Pack, Question


def after_edit(pack: Pack, changed: Q | None = None) -> None:
    """`changed` finds the questions whose wording or answer may be new."""
    new = Q(key="", theme__round__pack=pack)
    played.rekey(Question.objects.filter(new | changed if changed else new))
    shelve_if_edited(pack)
