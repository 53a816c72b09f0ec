"""One wording for every limit that a file can pass."""

from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from packs.draft import Refused


class PastLimit(Refused):
    """One file may be, without stopping the rest of its pack."""


def check_limit(amount: int, setting: str, reason: str) -> None:
    if amount > getattr(settings, setting):
        raise PastLimit(past_limit(setting, reason))


def past_limit(setting: str, reason: str) -> str:
    limit = getattr(settings, setting)
    return _("%(reason)s The limit is %(limit)s; %(variable)s changes it.") % {
        "reason": reason,
        "limit": filesizeformat(limit) if setting.endswith("_BYTES") else limit,
        "variable": f"JEOPARDY_{setting}",
    }


def check_question_count(count: int) -> None:
    check_limit(count, "MAX_QUESTIONS", _("The pack has too many questions."))


def check_pack_size(*, rounds: int, themes: int, cells: int, gaps: int) -> None:
    check_question_count(cells - gaps)
    # These become rows too, and millions of them fit in a small archive.
    reason = _("The pack has too many rounds, themes or empty cells.")
    check_limit(max(rounds, themes, gaps), "MAX_QUESTIONS", reason)


def check_file_size(name: str, size: int, setting: str = "MAX_MEDIA_BYTES") -> None:
    check_limit(size, setting, _("The file “%(name)s” is too large.") % {"name": name})
