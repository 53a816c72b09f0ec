import re

from django.db.models import Q


def containing(word: str, *fields: str) -> Q:
    """Ignores case and ё/е, which SQLite's LIKE does only for ASCII."""
    pattern = re.sub("[её]", "[её]", re.escape(word.lower()))
    found = Q()
    for field in fields:
        found |= Q(**{f"{field}__iregex": pattern})
    return found
