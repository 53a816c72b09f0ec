"""Logs get pasted into bug reports, so whatever works as a password is cut out of them."""

import logging
import re

SECRET = re.compile(r"(/host/key/|/host/pair/|/media/rooms/|\b(?:token|key)=)[^\s&'\"]+")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub(r"\1[hidden]", super().format(record))
