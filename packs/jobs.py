"""Work that outlasts a request. A page starts it, then asks how it is going."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from packs import workers
from packs.draft import Refused

KEPT_SECONDS = 60 * 60

logger = logging.getLogger(__name__)


@dataclass
class Job:
    progress: float = 0
    result: Any = None
    refusal: str = ""
    ended_at: float | None = None


_jobs: dict[str, Job] = {}
_lock = threading.Lock()


def start(
    key: str, function: Callable[..., Any], *args: Any, on_failure: Callable[[], None]
) -> Job:
    """Runs `function(*args, progress=…)` in a worker, once however often `key` is started."""
    with _lock:
        _forget_old()
        if key in _jobs:
            return _jobs[key]
        job = _jobs[key] = Job()
    language = translation.get_language()

    def advance(fraction: float) -> None:
        job.progress = fraction

    def work() -> None:
        with translation.override(language):
            try:
                job.result = workers.run(function, *args, on_progress=advance)
            except Refused as refusal:
                job.refusal = str(refusal)
            except Exception:
                logger.exception("A job failed")
                job.refusal = _("Something went wrong on the server. Try again.")
        if job.refusal:
            on_failure()
        job.ended_at = time.monotonic()

    threading.Thread(target=work, name="job", daemon=True).start()
    return job


def find(key: str) -> Job | None:
    return _jobs.get(key)


def _forget_old() -> None:
    long_ago = time.monotonic() - KEPT_SECONDS
    for key, job in list(_jobs.items()):
        if job.ended_at is not None and job.ended_at < long_ago:
            del _jobs[key]
