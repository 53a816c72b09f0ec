"""A Bot API server on loopback, and what Telegram would send through it."""

import hmac
import json
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlencode

TOKEN = "4242424:not-a-real-token_not-a-real-token_00"
PUBLIC_URL = "https://quiz.example.com"
TIMEOUT_SECONDS = 120
BOT = {"id": 4242424, "is_bot": True, "first_name": "Tables", "username": "tables_bot"}
GROUP = {"id": -500, "type": "group", "title": "Friday"}
SUPERGROUP = {"id": -1009876543210, "type": "supergroup", "title": "Friday"}
ANNA = {"id": 7_000_000_001, "is_bot": False, "first_name": "Anna", "language_code": "en"}
BORIS = {"id": 7_000_000_002, "is_bot": False, "first_name": "Boris", "language_code": "en"}
VERA = {"id": 7_000_000_003, "is_bot": False, "first_name": "Вера", "language_code": "ru"}


def private(user):
    return {"id": user["id"], "type": "private"}


def init_data(user, key="", token=TOKEN, age_s=0):
    fields = {"auth_date": int(time.time()) - age_s, "user": json.dumps(user), "signature": "x"}
    return signed({**fields, **({"start_param": key} if key else {})}, token)


def signed(fields, token=TOKEN):
    message = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode({**fields, "hash": hmac.digest(secret, message.encode(), "sha256").hex()})


def buttons(message):
    return [row[0] for row in json.loads(message["reply_markup"])["inline_keyboard"]]


def key_in(message):
    return buttons(message)[0]["url"].rpartition("=")[2].removeprefix("t_")


class FakeTelegram(ThreadingHTTPServer):
    """With `long_polls` it holds an empty getUpdates open. It never answers a `hung` method."""

    def __init__(self, long_polls=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.long_polls = long_polls
        self.changed = threading.Condition()
        self.calls = defaultdict(list)
        self.failures = defaultdict(deque)
        self.hung = set()
        self.updates = []
        self.sent = []
        self.closed = False
        self.ids = count(100)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *exception):
        with self.changed:
            self.closed = True
            self.changed.notify_all()
        self.shutdown()
        self.server_close()

    @property
    def environment(self):
        return {
            "TELEGRAM_BOT_TOKEN": TOKEN,
            "TELEGRAM_APP_NAME": "play",
            "TELEGRAM_API_URL": self.url,
            "PUBLIC_URL": PUBLIC_URL,
        }

    def push(self, **content):
        with self.changed:
            self.updates.append({"update_id": next(self.ids), **content})
            self.changed.notify_all()

    def message(self, text=None, by=ANNA, chat=GROUP, **more):
        return {
            "message_id": next(self.ids),
            "date": 1,
            "chat": chat,
            "from": by,
            "text": text,
        } | more

    def say(self, *args, **kwargs):
        self.push(message=self.message(*args, **kwargs))

    def fail(self, method, status, **parameters):
        self.failures[method].append((status, parameters))

    def until(self, happened):
        with self.changed:
            assert self.changed.wait_for(happened, TIMEOUT_SECONDS), self.sent

    def until_sent(self, words):
        self.until(lambda: any(words in message["text"] for message in self.sent))
        return next(message for message in self.sent if words in message["text"])

    def answer(self, method, fields):
        with self.changed:
            self.calls[method].append(fields)
            self.changed.notify_all()
            self.changed.wait_for(lambda: self.closed or method not in self.hung)
            if self.failures[method]:
                status, parameters = self.failures[method].popleft()
                return status, {"ok": False, "description": "No", "parameters": parameters}
            return 200, {"ok": True, "result": self._result(method, fields)}

    def _result(self, method, fields):
        if method == "getMe":
            return {**BOT, "can_read_all_group_messages": True}
        if method == "getUpdates":
            offset = int(fields.get("offset", 0))
            self.updates = [one for one in self.updates if one["update_id"] >= offset]
            self.changed.wait_for(lambda: self.updates or self.closed or not self.long_polls, 50)
            return list(self.updates)
        if method == "sendMessage":
            assert 0 < len(fields["text"].encode("utf-16-le")) <= 2 * 4096
            self.sent.append(fields)
            self.changed.notify_all()
            return self.message(fields["text"], BOT)
        return True


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        fields = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        method = self.path.removeprefix(f"/bot{TOKEN}/")
        status, answer = self.server.answer(method, fields)
        with suppress(ConnectionError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *arguments):
        pass
