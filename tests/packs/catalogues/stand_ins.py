"""Both catalogues over HTTPS on loopback, answering as their own sources and pages describe."""

import json
import random
import ssl
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from urllib.parse import parse_qsl, quote, urlsplit
from uuid import UUID

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

API = "/sistorage/api/v1"
FACETS = {
    "languages": [{"id": 1, "code": "ru-RU"}, {"id": 2, "code": "en-US"}],
    "tags": [{"id": 1, "name": "Nature"}, {"id": 2, "name": "nature"}, {"id": 3, "name": "Film"}],
    "restrictions": [
        {"id": 1, "name": "Age", "value": "18+"},
        {"id": 2, "name": "Region", "value": "Moon"},
    ],
}
CATEGORIES = {9: "General Knowledge", 11: "Entertainment: Film", 17: "Science & Nature"}


def make_certificate(path):
    """Its own authority: a client trusts it once SSL_CERT_FILE names the file."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, path.stem)])
    names = [x509.IPAddress(ip_address("127.0.0.1")), x509.DNSName("localhost")]
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .sign(key, hashes.SHA256())
    )
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    path.write_bytes(certificate.public_bytes(Encoding.PEM) + secret)
    return path


def reply(content=b"", status=200, **headers):
    """`content` is bytes, or an iterator of them that is sent with no length."""
    if isinstance(content, bytes):
        return status, {"Content_Length": len(content)} | headers, [content]
    return status, headers, content


def as_json(value, status=200):
    return reply(json.dumps(value).encode(), status)


def redirect(url):
    return reply(status=302, Location=url)


def trickle(piece=b" "):
    while True:
        yield piece
        time.sleep(0.02)


def trivia(text, difficulty="easy", right="Right", wrong=("Wrong", "Worse", "Worst")):
    return {
        "type": "multiple" if len(wrong) > 1 else "boolean",
        "difficulty": difficulty,
        "question": quote(text),
        "correct_answer": quote(right),
        "incorrect_answers": list(map(quote, wrong)),
    }


def graded(name, each):
    levels = ("easy", "medium", "hard")
    return [trivia(f"{level} {name} {n}?", level) for level in levels for n in range(each)]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        status, headers, pieces = self.server.answer(url.path, dict(parse_qsl(url.query)))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        with suppress(OSError):
            self.end_headers()
            for piece in pieces:
                self.wfile.write(piece)

    def log_message(self, *args):
        pass


class StandIn(ThreadingHTTPServer):
    """`pages` holds files and faults by path: a reply, or a list of them to give one by one."""

    def __init__(self, certificate):
        super().__init__(("127.0.0.1", 0), Handler)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate)
        self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"https://127.0.0.1:{self.server_port}"
        self.settings = {"SIGAME_URL": f"{self.url}/sistorage", "OPEN_TRIVIA_URL": self.url}
        self.asked, self.times, self.pages, self.packages = [], [], {}, []
        self.categories = dict(CATEGORIES)
        self.questions = {key: graded(name, 7) for key, name in CATEGORIES.items()}

    def add(self, name, content=b"", **fields):
        key = str(UUID(int=len(self.packages) + 1))
        file, counter = f"/sistorage/packages/{key}.siq", f"{API}/packages/{key}/download"
        self.pages |= {file: reply(content), counter: redirect(self.url + file)}
        package = {
            "id": key,
            "name": name,
            "languageId": 2,
            "size": len(content),
            "contentUri": self.url + counter,
            "directContentUri": self.url + file,
        }
        self.packages.append(package | fields)
        return key, file

    def queries(self, path):
        return [query for asked, query in self.asked if asked == path]

    def answer(self, path, query):
        self.asked.append((path, query))
        self.times.append(time.time())
        if page := self.pages.get(path):
            return page.pop(0) if isinstance(page, list) else page
        known = {
            **{f"{API}/facets/{name}": listed for name, listed in FACETS.items()},
            **{f"{API}/packages/{package['id']}": package for package in self.packages},
            "/api_category.php": {
                "trivia_categories": [{"id": key, "name": n} for key, n in self.categories.items()]
            },
        }
        if path == f"{API}/packages":
            return as_json(self._listing(query))
        if path == "/api.php":
            return as_json(self._draw(query))
        return as_json(known[path]) if path in known else reply(status=404)

    def _listing(self, query):
        tags = {int(tag) for tag in query.get("tagIds", "").split(",") if tag}
        found = [
            one
            for one in self.packages
            if query.get("searchText", "") in (one["name"] or "")
            if query.get("languageId") in (None, str(one["languageId"]))
            if not tags or tags & set(one.get("tagIds", ()))
        ]
        field, missing = {"1": ("createDate", ""), "2": ("downloadCount", 0)}[query["sortMode"]]
        found.sort(key=lambda one: one.get(field) or missing, reverse=query["sortDirection"] == "1")
        return {"packages": found[int(query["from"]) :][: int(query["count"])], "total": len(found)}

    def _draw(self, query):
        assert query["encode"] == "url3986"
        everything, amount = self.questions[int(query["category"])], int(query["amount"])
        fitting = [
            one for one in everything if query.get("difficulty") in (None, one["difficulty"])
        ]
        if amount > len(fitting):
            return {"response_code": 1, "results": []}
        return {
            "response_code": 0,
            "results": random.Random(len(self.asked)).sample(fitting, amount),
        }


@contextmanager
def stand_in(certificate):
    with StandIn(certificate) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
