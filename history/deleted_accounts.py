"""A deleted account's name leaves the history, whichever page deletes it."""

from typing import Any

from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from history import merging, trash
from history.accounts.models import Account
from history.models import NAMELESS, Merge, Result


@receiver(pre_delete, sender=Account)
def forget(instance: Account, **_signal: Any) -> None:
    """Only the games played under the account: anyone else may have typed the same name."""
    own = Result.objects.filter(account=instance)
    spellings = set(own.values_list("spelling", flat=True))
    own.update(**NAMELESS)
    spellings |= trash.forget_account(instance.pk)
    still_used = Result.objects.filter(spelling__in=spellings).values_list("spelling", flat=True)
    gone = spellings - set(still_used)
    for merge in Merge.objects.filter(Q(spelling__in=gone) | Q(into__in=gone)):
        merging.separate(merge.pk)
