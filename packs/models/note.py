"""What an import left out or changed."""

from django.db import models

from packs.models.pack import Pack
from packs.models.question import Question


class ImportNote(models.Model):
    """Tied to its question and not to a place, so that its link survives reordering."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="notes")
    question = models.ForeignKey(Question, models.SET_NULL, null=True, related_name="+")
    message = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.message
