"""In a cluster, carries the address chosen on a host's screen to the other processes.

A thread does it, since rooms choose and read the address on the event loop and cannot wait.
"""

import logging
import threading
import time

import msgspec
from django.core.cache import cache

from rooms import invites
from rooms.invites.address_choice import Choice

logger = logging.getLogger(__name__)

KEY = "invite"
ROUND_S = 0.5
KEPT_S = 5


def start() -> None:
    threading.Thread(target=_keep_in_step, name="invite", daemon=True).start()


def _keep_in_step() -> None:
    while True:
        try:
            _exchange()
        except Exception as error:
            logger.info("Could not share the guests' address: %s", error)
        time.sleep(ROUND_S)


def _exchange() -> None:
    """The latest choice wins. If an older one overwrites it, its process writes it again."""
    if theirs := cache.get(KEY):
        invites.adopt(msgspec.convert(theirs, Choice))
    if (ours := invites.choice()).made_at:
        cache.set(KEY, msgspec.to_builtins(ours), KEPT_S)
