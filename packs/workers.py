"""Heavy work in other processes, since CPU work in a thread stalls every socket.

Each worker has a pipe of its own, so a worker that dies fails only its own call. This module is
imported in the worker before Django is set up, and must not import models.
"""

import _thread
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

import django
from django import db
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from packs.draft import Refused

T = TypeVar("T")
Progress = Callable[[float], None]

MOST_WORKERS = 3
NICENESS = 10
IDLE_SECONDS = 600
CLEAN_UP_SECONDS = 3


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=[far_end], daemon=True)
        with far_end:
            self.process.start()

    def takes(self, call: bytes) -> bool:
        """False if the worker has retired or died since its last call."""
        try:
            self.pipe.send_bytes(call)
            self.pipe.recv_bytes()
        except (EOFError, OSError):
            return False
        return True

    def end(self) -> None:
        self.process.terminate()
        self.process.join(CLEAN_UP_SECONDS)
        self.process.kill()


_vacancies = threading.Semaphore(MOST_WORKERS)
_stopped = threading.Event()
_everyone: set[_Worker] = set()
_idle: list[_Worker] = []


def run(function: Callable[..., T], *args: Any, on_progress: Progress | None = None) -> T:
    """Waits for `function(*args)`, and returns or raises what it did. All of it is pickled.

    With `on_progress` the function also gets a `progress` argument, whose calls arrive here.
    """
    task = (function, args, on_progress is not None)
    call = pickle.dumps((task, translation.get_language(), _surroundings()))
    with _vacancies:
        try:
            worker = _hand_over(call)
            kind, value = _outcome(worker, on_progress)
        except (EOFError, OSError) as error:
            message = _("The work stopped halfway, perhaps for lack of memory. Try again.")
            raise Refused(message) from error
        _idle.append(worker)
    if kind == "raised":
        raise value
    return cast(T, value)


def stop() -> None:
    """For the server's exit: interrupts every call, leaving it a moment to clean up."""
    _stopped.set()
    for worker in _everyone.copy():
        _dismiss(worker)


def _hand_over(call: bytes) -> _Worker:
    with suppress(IndexError):
        while not (worker := _idle.pop()).takes(call):
            _dismiss(worker)
        return worker
    worker = _Worker()
    _everyone.add(worker)
    if _stopped.is_set() or not worker.takes(call):
        _dismiss(worker)
        raise EOFError
    return worker


def _outcome(worker: _Worker, on_progress: Progress | None) -> tuple[str, Any]:
    try:
        while True:
            kind, value = worker.pipe.recv()
            if kind != "progress":
                return kind, value
            if on_progress:
                on_progress(value)
    except BaseException:
        _dismiss(worker)
        raise


def _dismiss(worker: _Worker) -> None:
    _everyone.discard(worker)
    worker.end()


def _surroundings() -> tuple[dict[str, Any], Any]:
    """A worker would otherwise know only what the settings module says, not what overrides it."""
    names = ["DATA_DIR", "MEDIA_ROOT", *(name for name in dir(settings) if name.startswith("MAX_"))]
    return {name: getattr(settings, name) for name in names}, db.connection.settings_dict["NAME"]


def _serve(pipe: Connection) -> None:
    # Ctrl+C reaches every process of the terminal, and the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt, EOFError, ConnectionError):
        threading.Thread(target=_end_with_the_server, daemon=True).start()
        if hasattr(os, "nice"):
            os.nice(NICENESS)
        django.setup()
        while pipe.poll(IDLE_SECONDS):
            call = pipe.recv_bytes()
            pipe.send_bytes(b"taken")
            pipe.send(_perform(call, pipe))
    signal.signal(signal.SIGTERM, signal.SIG_IGN)


def _perform(call: bytes, pipe: Connection) -> tuple[str, Any]:
    def progress(fraction: float) -> None:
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
    except Exception:
        # Not every exception survives pickling, and none keeps its traceback.
        return "raised", RuntimeError(f"In a worker:\n{traceback.format_exc()}")
    finally:
        db.connections.close_all()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        _thread.interrupt_main(signal.SIGTERM)
        time.sleep(CLEAN_UP_SECONDS)
        os._exit(1)
