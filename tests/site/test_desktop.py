"""What a host who starts the game by a double click relies on."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from jeopardy import this_computer
from jeopardy.desktop.keep_awake import ABANDONED_SECONDS, Play
from tests.rooms import remote
from tests.server import TIMEOUT_SECONDS
from tests.site.fetching import Visitor, quit_from_the_page

# Stands in for the library, and reports to the test's inbox.
WAKEPY = """
import socket
from contextlib import contextmanager

def report(text):
    socket.create_connection({address}).sendall(text.encode())

class keep:
    @contextmanager
    def presenting(on_fail):
        report("awake")
        yield
        report("may sleep")
"""


class Inbox:
    def __init__(self, listener):
        self.listener, self.address = listener, listener.getsockname()
        listener.settimeout(TIMEOUT_SECONDS)

    def next(self):
        with self.listener.accept()[0] as connection, connection.makefile() as text:
            return text.read()


@pytest.fixture
def inbox():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield Inbox(listener)


@pytest.fixture
def laptop(server, inbox, tmp_path):
    """Its browser sends each link to the inbox."""
    browser = tmp_path / "browser.py"
    browser.write_text(
        "import socket, sys\n"
        f"socket.create_connection({inbox.address}).sendall(sys.argv[1].encode())\n"
    )
    server.env["BROWSER"] = f"{sys.executable} {browser} %s"
    return server


def test_each_double_click_opens_the_hosts_page_of_the_one_server(laptop, inbox):
    laptop.start("serve")
    assert inbox.next() == laptop.url + laptop.host_key_path

    assert "already running" in laptop.run().stdout
    assert inbox.next() == laptop.url + laptop.host_key_path


def test_two_double_clicks_at_once_pass_over_a_busy_port_and_last_times_address(laptop, inbox):
    laptop.start().stop()
    with ExitStack() as held, ThreadPoolExecutor() as pool:
        busy = None
        with suppress(OSError):
            busy = held.enter_context(socket.create_server(("127.0.0.1", 8000)))
        clicks = [pool.submit(laptop.run, "--host", "127.0.0.1") for _ in range(2)]

        [link] = {inbox.next(), inbox.next()}
        laptop.port = int(link.split(":")[2].partition("/")[0])
        quit_from_the_page(laptop)

    assert not busy or laptop.port != 8000
    assert sorted("already running" in click.result().stdout for click in clicks) == [False, True]


def test_the_host_quits_from_the_page_and_a_guest_cannot(server):
    server.start()
    assert remote.Browser(server).fetch("/host/quit").status == 403

    quit_from_the_page(server)

    assert "Traceback" not in server.output


def test_advice_names_the_launcher_that_the_host_has(server):
    server.start().stop()
    (server.data_dir / "jeopardy.sqlite3").unlink()
    server.env["JEOPARDY_COMMAND"] = "./Play.command"

    assert "run: ./Play.command restore FILE" in server.run("host_link", check=False).stderr


def test_a_cluster_is_not_stopped_from_a_page(admin_client, settings):
    assert "/host/quit" in admin_client.get("/host").text
    settings.REDIS_URL = "redis://127.0.0.1:1"

    assert "/host/quit" not in admin_client.get("/host").text
    assert admin_client.post("/host/quit").status_code == 404


async def test_the_laptop_stays_awake_while_a_room_has_screens(laptop, inbox, tmp_path):
    (tmp_path / "wakepy.py").write_text(WAKEPY.format(address=inbox.address))
    laptop.env.update(remote.LAX_LIMITS, PYTHONPATH=str(tmp_path))

    async with remote.Site(laptop.start()) as site:
        await site.party("Anna")
        assert inbox.next() == "awake"

    assert inbox.next() == "may sleep"


def test_a_room_left_open_overnight_lets_the_laptop_sleep_until_the_next_move():
    play = Play()

    assert play.goes_on(["first move"], 0)
    assert play.goes_on(["first move"], ABANDONED_SECONDS - 1)
    assert not play.goes_on(["first move"], ABANDONED_SECONDS)
    assert play.goes_on(["second move"], ABANDONED_SECONDS + 1)


def test_a_macs_256_open_files_do_not_end_the_party(server):
    server.command = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *server.command]
    server.start()

    with ExitStack() as held:
        for _ in range(400):
            connection = held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            connection.sendall(b"POST / HTTP/1.1\r\nContent-Length: 1\r\n\r\n")

        assert "Join a game" in Visitor(server).read("/")
        connection.sendall(b"1")
        assert connection.recv(8) == b"HTTP/1.1"
    assert "Too many open files" not in server.output


@pytest.mark.parametrize("sign", [".git", "secret.key", "jeopardy.sqlite3", "setup.lock"])
def test_a_source_folder_keeps_the_data_only_as_a_checkout_or_if_it_has_some(
    sign, tmp_path, monkeypatch
):
    monkeypatch.setattr(this_computer, "ASSETS_DIR", tmp_path)
    monkeypatch.delenv("JEOPARDY_DATA", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user"))
    assert this_computer.data_dir() == tmp_path / "user" / "jeopardy"

    (tmp_path / sign).touch()

    assert this_computer.data_dir() == tmp_path
