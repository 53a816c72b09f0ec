"""Work that outlasts a request. A page starts it, then asks how it is going.

Its state is in the cache, which a cluster shares, so the page may ask any process.
"""

import logging
import math
import threading
import time
from collections.abc import Callable, Container
from dataclasses import asdict, dataclass
from typing import Any

from django import db
from django.core.cache import cache
from django.utils import translation
from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.workers import pool
from packs.workers.pool import Progress

KEPT_SECONDS = 60 * 60
REPORT_SECONDS = 0.2
# A job whose process has died is forgotten after this long.
SILENCE_SECONDS = 30
# A background tab's timers may fire only once a minute.
UNASKED_SECONDS = 90
ASKED_SECONDS = 2

logger = logging.getLogger(__name__)


@dataclass
class Job:
    progress: float = 0
    result: Any = None
    refusal: str = ""
    ended: bool = False


def start(
    key: str,
    function: Callable[..., Any],
    *args: Any,
    on_failure: Callable[[], None] = lambda: None,
    lane: pool.Pool = pool.HOST_LANE,
) -> Job:
    """Runs `function(*args, progress=…)` in a worker, once however often `key` is started."""
    return _launch(
        key, lambda tell: lane.run(function, *args, on_progress=tell), on_failure, math.inf
    )


def direct(
    key: str, task: Callable[[Progress], Any], on_failure: Callable[[], None] = lambda: None
) -> Job:
    """As `start`, in a thread, for a task that hands its heavy parts to workers by itself.

    It is cancelled when nobody has been in `wait` for it for a while.
    """
    return _launch(key, task, on_failure, UNASKED_SECONDS)


def _launch(
    key: str, task: Callable[[Progress], Any], on_failure: Callable[[], None], most_unasked: float
) -> Job:
    job, ended, cancelled = Job(), threading.Event(), threading.Event()
    if not cache.add(f"job:{key}", asdict(job), SILENCE_SECONDS):
        return find(key) or job
    cache.delete(f"job-cancelled:{key}")
    language = translation.get_language()

    def advance(fraction: float) -> None:
        if cancelled.is_set():
            raise Refused(_("Cancelled."))
        job.progress = fraction

    def work() -> None:
        with translation.override(language):
            try:
                job.result = task(advance)
            except Refused as refusal:
                job.refusal = str(refusal)
            except Exception:
                logger.exception("A job failed")
                job.refusal = _("Something went wrong on the server. Try again.")
        db.connections.close_all()
        if job.refusal:
            on_failure()
        ended.set()

    def report() -> None:
        unasked = 0.0
        while not ended.wait(REPORT_SECONDS):
            signs = _publish(key, Job(job.progress), SILENCE_SECONDS)
            # Counted and not read from a clock, which runs on while a laptop sleeps.
            unasked = 0 if f"job-asked:{key}" in signs else unasked + REPORT_SECONDS
            if f"job-cancelled:{key}" in signs or unasked > most_unasked:
                cancelled.set()
        _publish(key, Job(job.progress, job.result, job.refusal, ended=True), KEPT_SECONDS)

    for part in (work, report):
        threading.Thread(target=part, name="job", daemon=True).start()
    return Job()


def find(key: str) -> Job | None:
    fields = cache.get(f"job:{key}")
    return Job(**fields) if fields else None


def wait(key: str, seconds: float) -> Job | None:
    """The job once it has ended, or as it is after so long."""
    until = time.monotonic() + seconds
    while (job := find(key)) and not job.ended and time.monotonic() < until:
        cache.set(f"job-asked:{key}", True, ASKED_SECONDS)
        time.sleep(REPORT_SECONDS / 10)
    return job


def cancel(key: str) -> None:
    """In a moment the job cleans up and ends with a refusal, unless it has finished by then."""
    cache.set(f"job-cancelled:{key}", True, SILENCE_SECONDS)


def forget(key: str) -> None:
    """Lets a job that has ended, or is ending because it was cancelled, be started again."""
    job = wait(key, SILENCE_SECONDS if cache.get(f"job-cancelled:{key}") else 0)
    if job and job.ended:
        cache.delete(f"job:{key}")


def _publish(key: str, job: Job, seconds: int) -> Container[str]:
    """Gives the signs that others have left for the job."""
    try:
        cache.set(f"job:{key}", asdict(job), seconds)
        return cache.get_many([f"job-cancelled:{key}", f"job-asked:{key}"])
    except Exception as error:
        logger.info("Could not report on a job: %s", error)
        return ()
