import os
import signal
import subprocess
import sys
import threading
import time

import pytest
from django.utils import translation

from packs.draft import Refused
from packs.limits import check_question_count
from packs.workers import jobs, pool
from tests.benchmarks.gauges import resident_mb
from tests.benchmarks.importer import Importer
from tests.packs import faulty_jobs
from tests.packs.sample_packs import package_xml, question_xml, write_siq
from tests.server import TIMEOUT_SECONDS, Server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and ps")


def test_work_runs_elsewhere_at_a_lower_priority():
    assert pool.run(os.getpid) != os.getpid()
    assert pool.run(os.nice, 0) == min(os.nice(0) + pool.LOW, 19)


def test_a_worker_has_the_callers_language_and_limits(settings):
    settings.MAX_QUESTIONS = 7

    with translation.override("ru"), pytest.raises(Refused, match=r"вопросов.* 7"):
        pool.run(check_question_count, 8)


def test_a_bug_in_a_worker_keeps_its_traceback():
    with pytest.raises(RuntimeError, match=r"(?s)Traceback.*ValueError: invalid literal"):
        pool.run(int, "owl")


def test_a_worker_that_dies_fails_only_its_own_call():
    with pytest.raises(Refused, match="stopped halfway"):
        pool.run(os._exit, 1)

    assert pool.run(abs, -2) == 2


def test_a_worker_that_died_while_idle_is_replaced():
    first = pool.run(os.getpid)
    os.kill(first, signal.SIGKILL)

    assert pool.run(os.getpid) != first


def test_work_that_takes_too_much_memory_is_stopped(settings):
    settings.MAX_WORK_BYTES = 400 * 1024 * 1024

    with pytest.raises(Refused, match=r"too much memory.*JEOPARDY_MAX_WORK_BYTES"):
        pool.run(faulty_jobs.hoard)


def test_work_whose_progress_stands_still_is_stopped(settings):
    settings.MAX_STALL_SECONDS = 0.3

    with pytest.raises(Refused, match="JEOPARDY_MAX_STALL_SECONDS"):
        pool.run(faulty_jobs.stand_still, on_progress=lambda share: None)


def test_work_that_never_ends_is_stopped(settings):
    settings.MAX_WORK_MINUTES = 0.005

    with pytest.raises(Refused, match="JEOPARDY_MAX_WORK_MINUTES"):
        pool.run(time.sleep, 600)


def running(key):
    while not jobs.wait(key, 0.05).progress:
        assert not jobs.find(key).ended


def test_a_cancelled_job_cleans_up(tmp_path):
    path, failures = tmp_path / "half", []
    jobs.start(
        "writing", faulty_jobs.write_until_stopped, path, on_failure=lambda: failures.append(1)
    )
    running("writing")
    assert path.exists()

    jobs.cancel("writing")

    assert jobs.wait("writing", TIMEOUT_SECONDS).refusal == "Cancelled."
    assert (path.exists(), failures) == (False, [1])


def test_videos_leave_the_other_workers_free():
    keys = [f"film-{number}" for number in range(pool.HOST_LANE.size)]
    for key in keys:
        jobs.direct(
            key, lambda tell: pool.VIDEO_LANE.run(faulty_jobs.stand_still, on_progress=tell)
        )
        running(keys[0])

    assert pool.run(abs, -2) == pool.QUICK_LANE.run(abs, -2) == 2

    for key in keys:
        jobs.cancel(key)
    assert {jobs.wait(key, TIMEOUT_SECONDS).refusal for key in keys} == {"Cancelled."}


def test_a_conversion_stops_when_nobody_waits_for_it_and_only_then(monkeypatch):
    monkeypatch.setattr(jobs, "UNASKED_SECONDS", jobs.REPORT_SECONDS)
    monkeypatch.setattr(jobs, "ASKED_SECONDS", TIMEOUT_SECONDS)
    cleared = threading.Event()
    jobs.direct("awaited", faulty_jobs.stand_still)
    jobs.wait("awaited", 0.1)

    jobs.direct("left", faulty_jobs.stand_still, on_failure=cleared.set)

    assert cleared.wait(TIMEOUT_SECONDS)
    assert not jobs.wait("awaited", 2 * jobs.REPORT_SECONDS).ended
    jobs.cancel("awaited")


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize(("stop_signal", "status"), [(signal.SIGINT, 0), (signal.SIGKILL, -9)])
def test_no_worker_outlives_the_server(tmp_path, stop_signal, status):
    with Server(tmp_path / "data") as server:
        importer = Importer(server)
        importer.bring_in(importer.upload(write_siq(tmp_path, package_xml(question_xml()))))
        children = list(resident_mb(server.process.pid)[1])
        assert children

        assert server.stop(stop_signal) == status

    give_up_at = time.monotonic() + TIMEOUT_SECONDS
    while any(map(is_running, children)):
        assert time.monotonic() < give_up_at
        time.sleep(0.1)
    assert "Traceback" not in server.output
