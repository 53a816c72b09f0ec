"""Keeps the bot's process running beside a server, and takes its commands to the rooms.

aiogram takes seconds to import, during which even a thread of its own would slow every room.
"""

import asyncio
import logging
import os
import subprocess
import sys
import threading

import msgspec
from django.conf import settings

from rooms.consumers import remote_control
from rooms.protocol import GroupCall, GroupSays

logger = logging.getLogger(__name__)

RESTART_S = 10

decode = msgspec.json.Decoder(tuple[str, GroupSays | GroupCall]).decode


class Supervisor:
    def __init__(self, rooms_loop: asyncio.AbstractEventLoop) -> None:
        self.loop = rooms_loop
        self.stopping = threading.Event()
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        threading.Thread(target=self._keep_running, name="telegram", daemon=True).start()

    def stop(self) -> None:
        """Waits for nothing: all that the bot must remember is in the database."""
        self.stopping.set()
        if self.process:
            self.process.kill()

    def _keep_running(self) -> None:
        while not self.stopping.is_set():
            try:
                self._run_bot()
            except OSError as error:
                logger.error("The Telegram bot could not be started: %s", error)
            if not self.stopping.wait(RESTART_S):
                logger.warning("The Telegram bot has stopped, and is started again")

    def _run_bot(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "rooms.telegram"],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Out of reach of the terminal's Ctrl+C.
            start_new_session=True,
        )
        with self.process as bot:
            for line in bot.stdout or ():
                self._send_command(line)

    def _send_command(self, line: bytes) -> None:
        try:
            code, command = decode(line)
            sent = remote_control.send(code, command, settings.LANGUAGE_CODE)
            asyncio.run_coroutine_threadsafe(sent, self.loop).result()
        except Exception as error:
            logger.info("Word from Telegram did not reach its table: %r", error)
