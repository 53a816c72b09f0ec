"""Logs get pasted into bug reports, so whatever works as a password is cut out of them."""

import logging
import re

IN_PATH = r"(?:/|%2F)(?:host(?:/|%2F)(?:key|pair)|media(?:/|%2F)rooms)(?:/|%2F)"
IN_QUERY_OR_COOKIE = r"(?:token|key|password|jeopardy_session)(?:=|%3D)|\bseat=(?![0-9]+\b)"
IN_MESSAGE = r"""(?:token|password|telegram|_key)(?:["']: ?|=)["']"""
SECRET = re.compile(rf"({IN_PATH}|{IN_QUERY_OR_COOKIE}|{IN_MESSAGE})[^\s&;'\"]+", re.IGNORECASE)
URL_PASSWORD = re.compile(r"(://[^\s:/@]*:)[^\s/]+(?=@)")
# A phone's greeting lists the tokens of its other seats.
OTHER_SEATS = re.compile(r"""(others(?:["']: ?|=)[(\[])[^)\]]+""")
# In the Bot API's addresses, or bare.
BOT_TOKEN = re.compile(r"(/bot[0-9]+(?::|%3A)|\b[0-9]{5,}:(?=[\w-]{30}))[\w-]+")


def redacted(text: str) -> str:
    for pattern in (SECRET, URL_PASSWORD, OTHER_SEATS, BOT_TOKEN):
        text = pattern.sub(r"\1[hidden]", text)
    return text


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record))
