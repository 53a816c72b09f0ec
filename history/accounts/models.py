from django.conf import settings
from django.db import models


class Account(models.Model):
    """A user who has chosen a nickname. Until then nothing shows them, and they earn nothing."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, on_delete=models.CASCADE)
    nickname = models.CharField(max_length=20, unique=True)

    def __str__(self) -> str:
        return self.nickname
