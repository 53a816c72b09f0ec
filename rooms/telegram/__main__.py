"""The bot's own process, which `supervisor` starts. It ends when its server does."""

import asyncio
import logging
import os
import sys
import threading

import django


def main() -> None:
    threading.Thread(target=_follow_server, daemon=True).start()
    django.setup()
    # It imports models, which exist only now that Django is set up.
    from rooms.telegram import service

    try:
        asyncio.run(service.run())
    except Exception:
        # Through the log, which hides the token.
        logging.getLogger(__package__).exception("The Telegram bot failed")


def _follow_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()
