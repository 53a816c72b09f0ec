"""Work that outlasts a request. A page starts it, then asks how it is going.

Its state is in the cache, which a cluster shares, so the page may ask any process.
"""

import logging
import threading
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from django.core.cache import cache
from django.utils import translation
from django.utils.translation import gettext as _

from packs import workers
from packs.draft import Refused

KEPT_SECONDS = 60 * 60
REPORT_SECONDS = 0.2
# A job whose process has died is forgotten after this long.
SILENCE_SECONDS = 30

logger = logging.getLogger(__name__)


@dataclass
class Job:
    progress: float = 0
    result: Any = None
    refusal: str = ""
    ended: bool = False


def start(
    key: str, function: Callable[..., Any], *args: Any, on_failure: Callable[[], None]
) -> Job:
    """Runs `function(*args, progress=…)` in a worker, once however often `key` is started."""
    job, ended = Job(), threading.Event()
    if not cache.add(f"job:{key}", asdict(job), SILENCE_SECONDS):
        return find(key) or job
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
        ended.set()

    def report() -> None:
        while not ended.wait(REPORT_SECONDS):
            _publish(key, Job(job.progress), SILENCE_SECONDS)
        _publish(key, Job(job.progress, job.result, job.refusal, ended=True), KEPT_SECONDS)

    for task in (work, report):
        threading.Thread(target=task, name="job", daemon=True).start()
    return Job()


def find(key: str) -> Job | None:
    fields = cache.get(f"job:{key}")
    return Job(**fields) if fields else None


def _publish(key: str, job: Job, seconds: int) -> None:
    try:
        cache.set(f"job:{key}", asdict(job), seconds)
    except Exception as error:
        logger.info("Could not report on a job: %s", error)
