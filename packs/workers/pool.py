"""Heavy work in other processes, since CPU work in a thread stalls every socket.

Each worker has a pipe of its own, so a worker that dies fails only its own call. The caller
watches its time and memory from outside, which works on every system and inside any library. This
module is imported in the worker before Django is set up, and must not import models.

Not Pebble: 5.2 starts every worker for the first call and retires none (186 MB held for good, by
three), and the end of one idle worker broke its whole pool.
"""

import _thread
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

import django
import psutil
from django import db
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.limits import past_limit

T = TypeVar("T")
Progress = Callable[[float], None]
"""Is told how much is done, from 0 to 1."""

if sys.platform == "win32":
    LOW, LOWEST = psutil.BELOW_NORMAL_PRIORITY_CLASS, psutil.IDLE_PRIORITY_CLASS
else:
    LOW, LOWEST = 10, 19
IDLE_SECONDS = 600
CLEAN_UP_SECONDS = 3
WATCH_SECONDS = 0.1


class Stopped(Refused):
    """The worker died, or passed a limit on time or memory."""


class _Worker:
    def __init__(self, priority: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        # Windows has no signal that lets a process clean up, so the closing of this one does.
        far_lifeline, self.lifeline = context.Pipe(duplex=False)
        args = [far_end, far_lifeline, priority]
        self.process = context.Process(target=_serve, args=args, daemon=True)
        with far_end, far_lifeline:
            self.process.start()

    def takes(self, call: bytes) -> bool:
        """False if the worker has retired or died since its last call."""
        try:
            self.pipe.send_bytes(call)
            self.pipe.recv_bytes()
        except (EOFError, OSError):
            return False
        return True

    def resident_bytes(self) -> int:
        with suppress(psutil.Error):
            return psutil.Process(self.process.pid).memory_info().rss
        return 0

    def end(self) -> None:
        _everyone.discard(self)
        if sys.platform == "win32":
            self.lifeline.close()
        else:
            self.process.terminate()
        self.process.join(CLEAN_UP_SECONDS)
        self.process.kill()
        self.process.join(CLEAN_UP_SECONDS)


class Pool:
    def __init__(self, size: int, priority: int = LOW) -> None:
        self.size = size
        self._priority = priority
        self._vacancies = threading.Semaphore(size)
        self._idle: list[_Worker] = []

    def run(self, function: Callable[..., T], *args: Any, on_progress: Progress | None = None) -> T:
        """Waits for `function(*args)`, and returns or raises what it did. All of it is pickled.

        With `on_progress` the function also gets a `progress` argument, and must keep that moving.
        `on_progress` is called several times a second, and whatever it raises stops the work.
        """
        if _inside.is_set():
            return function(*args, **({"progress": on_progress} if on_progress else {}))
        task = (function, args, on_progress is not None)
        call = pickle.dumps((task, translation.get_language(), _callers_settings()))
        while not self._vacancies.acquire(timeout=WATCH_SECONDS if on_progress else None):
            cast(Progress, on_progress)(0)
        try:
            worker = self._hand_over(call)
            kind, value = _outcome(worker, on_progress)
            self._idle.append(worker)
        except (EOFError, OSError) as error:
            message = _("The work stopped halfway, perhaps for lack of memory. Try again.")
            raise (Refused if _stopped.is_set() else Stopped)(message) from error
        finally:
            self._vacancies.release()
        if kind == "raised":
            raise value
        return cast(T, value)

    def _hand_over(self, call: bytes) -> _Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).takes(call):
                worker.end()
            return worker
        worker = _Worker(self._priority)
        _everyone.add(worker)
        if _stopped.is_set() or not worker.takes(call):
            worker.end()
            raise EOFError
        return worker


_stopped = threading.Event()
_inside = threading.Event()
_everyone: set[_Worker] = set()

HOST_LANE = Pool(3)
run = HOST_LANE.run
# A video takes minutes, and must not keep an import, a picture or a song waiting.
VIDEO_LANE = Pool(1)
QUICK_LANE = Pool(1)
# What guests set off takes none of the host's workers, and gives way to them on a busy processor.
TABLE_LANE = Pool(2, LOWEST)
FOUR_LANE = Pool(2, LOWEST)


def stop() -> None:
    """For the server's exit: interrupts every call, leaving it a moment to clean up."""
    _stopped.set()
    for worker in _everyone.copy():
        worker.end()


def _outcome(worker: _Worker, on_progress: Progress | None) -> tuple[str, Any]:
    share = spent = stalled = 0.0
    try:
        while True:
            began = time.monotonic()
            if worker.pipe.poll(WATCH_SECONDS):
                kind, value = worker.pipe.recv()
                if kind != "progress":
                    return kind, value
                if value != share:
                    share, stalled = value, 0
            # A laptop's sleep is not the work's time.
            waited = min(time.monotonic() - began, 1)
            spent += waited
            if on_progress:
                stalled += waited
                on_progress(share)
            _check_limits(worker, spent, stalled)
    except BaseException:
        worker.end()
        raise


def _check_limits(worker: _Worker, spent: float, stalled: float) -> None:
    if worker.resident_bytes() > settings.MAX_WORK_BYTES:
        # With a moment to clean up, it would take gigabytes more.
        worker.process.kill()
        raise Stopped(past_limit("MAX_WORK_BYTES", _("The file needs too much memory.")))
    if stalled > settings.MAX_STALL_SECONDS:
        reason = _("The work on the file stood still for too many seconds.")
        raise Stopped(past_limit("MAX_STALL_SECONDS", reason))
    if spent > settings.MAX_WORK_MINUTES * 60:
        raise Stopped(past_limit("MAX_WORK_MINUTES", _("The work took too many minutes.")))


def _callers_settings() -> tuple[dict[str, Any], Any]:
    """A worker would otherwise know only what the settings module says, not what overrides it."""
    names = ["DATA_DIR", "MEDIA_ROOT", *(name for name in dir(settings) if name.startswith("MAX_"))]
    return {name: getattr(settings, name) for name in names}, db.connection.settings_dict["NAME"]


def _serve(pipe: Connection, lifeline: Connection, priority: int) -> None:
    # Ctrl+C reaches every process of the terminal, and the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _inside.set()
    with suppress(KeyboardInterrupt, EOFError, ConnectionError):
        if sys.platform == "win32":
            psutil.Process().nice(priority)
        else:
            os.nice(priority)
        threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
        django.setup()
        while pipe.poll(IDLE_SECONDS):
            call = pipe.recv_bytes()
            pipe.send_bytes(b"taken")
            pipe.send(_perform(call, pipe))
    signal.signal(signal.SIGTERM, signal.SIG_IGN)


def _perform(call: bytes, pipe: Connection) -> tuple[str, Any]:
    told_at = 0.0

    def progress(fraction: float) -> None:
        nonlocal told_at
        # A converter tells of every packet, and each message wakes the server.
        if time.monotonic() - told_at >= WATCH_SECONDS:
            told_at = time.monotonic()
            pipe.send(("progress", fraction))

    try:
        (function, args, with_progress), language, (overrides, database) = pickle.loads(call)
        for name, value in overrides.items():
            setattr(settings, name, value)
        db.connection.settings_dict["NAME"] = database
        with translation.override(language):
            return "returned", function(*args, **({"progress": progress} if with_progress else {}))
    except Refused as refusal:
        return "raised", Refused(str(refusal))
    except MemoryError:
        return "raised", Stopped(_("The file needs too much memory."))
    except Exception:
        # Not every exception survives pickling, and none keeps its traceback.
        return "raised", RuntimeError(f"In a worker:\n{traceback.format_exc()}")
    finally:
        db.connections.close_all()


def _end_with(lifeline: Connection) -> None:
    """The lifeline also closes when the server is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    _thread.interrupt_main(signal.SIGTERM)
    time.sleep(CLEAN_UP_SECONDS)
    os._exit(1)
