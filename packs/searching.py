import re

from django.db.models import Q
from django.http import HttpRequest


def search_words(typed: str) -> list[str]:
    """Only the first few, since each is another pass over the library."""
    return typed[:200].split()[:8]


def containing(word: str, *fields: str) -> Q:
    """Ignores case and ё/е. PostgreSQL would fold only the letters that its locale knows."""
    pattern = "".join(map(_any_case, word.replace("\0", "\ufffd")))
    found = Q()
    for field in fields:
        found |= Q(**{f"{field}__regex": pattern})
    return found


def _any_case(char: str) -> str:
    if char in "еёЕЁ":
        return "[еёЕЁ]"
    forms = sorted({form for form in (char, char.lower(), char.upper()) if len(form) == 1})
    return f"[{''.join(forms)}]" if len(forms) > 1 else re.escape(char)


def asked_for(request: HttpRequest) -> str:
    """What was typed into a page's search field."""
    return request.GET.get("q", "")[:200].replace("\0", "")
