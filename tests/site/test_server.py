import json
import socket
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server import TIMEOUT_SECONDS, Server
from tests.site import probe_server

BODY_LIMIT = 8 * 1024 * 1024


def probe_on(folder):
    return Server(folder, command=[sys.executable, probe_server.__file__])


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    with probe_on(tmp_path_factory.mktemp("probe")) as server:
        yield server
    assert "Traceback" not in server.output


def http(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=TIMEOUT_SECONDS))


def ask(server, path="/", body=None, headers=None):
    with http(server) as connection:
        connection.request("POST", path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode()


def report(*arguments, **options):
    status, text = ask(*arguments, **options)
    assert status == 200
    return json.loads(text)


def open_socket(server, path="/"):
    return connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None)


def test_body_at_the_limit_arrives_whole(probe):
    assert report(probe, body=bytes(BODY_LIMIT))["body_size"] == BODY_LIMIT


def test_long_body_is_refused_before_any_of_it_is_sent(probe):
    headers = {"Content-Length": str(300 * 1024 * 1024), "Expect": "100-continue"}

    status, text = ask(probe, headers=headers)

    assert status == 413
    assert "8.0\N{NO-BREAK SPACE}MB (JEOPARDY_MAX_BODY_BYTES)" in text


def test_client_that_sends_a_long_body_anyway_still_gets_the_refusal(probe):
    assert ask(probe, body=bytes(BODY_LIMIT + 1))[0] == 413


def test_long_body_of_unstated_length_is_refused(probe):
    assert ask(probe, body=iter([bytes(BODY_LIMIT), b"!"]))[0] == 413


def test_forms_are_not_parsed_on_the_event_loop(probe):
    form = b'--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n1\r\n--x--\r\n'

    seen = report(probe, body=form, headers={"Content-Type": "multipart/form-data; boundary=x"})

    assert (seen["parsed_fields"], seen["body_size"]) == (0, len(form))


def test_client_cannot_move_the_root_of_the_site(probe):
    assert report(probe, headers={"Daphne-Root-Path": "/elsewhere"})["root_path"] == ""


def test_download_waits_for_its_reader_and_then_completes(probe):
    with http(probe) as connection:
        connection.request("GET", "/download")
        download = connection.getresponse()

        assert report(probe)["chunks_sent"] < probe_server.CHUNKS / 2
        assert len(download.read()) == probe_server.CHUNKS * len(probe_server.CHUNK)

        connection.request("GET", "/")
        assert connection.getresponse().status == 200


def test_abandoned_download_harms_nothing(probe):
    with http(probe) as connection:
        connection.request("GET", "/download")
        connection.getresponse().close()

    assert report(probe)["body_size"] == 0


def test_socket_that_stops_reading_is_dropped(probe):
    with socket.create_connection(("127.0.0.1", probe.port), TIMEOUT_SECONDS) as phone:
        phone.sendall(
            b"GET /flood HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )

        assert ask(probe, "/after-flood")[0] == 200


def test_frames_longer_than_the_unread_limit_reach_a_socket_that_reads(probe):
    address = f"ws://127.0.0.1:{probe.port}/large"
    with connect(address, proxy=None, max_size=None) as host:
        sizes = [len(host.recv(TIMEOUT_SECONDS)) for _ in range(3)]

    assert sizes == [16 * 2**20, 16 * 2**20, 5]


def test_closing_frame_waits_behind_what_was_sent_before_it(probe):
    with open_socket(probe, "/farewell") as phone:
        assert phone.recv(TIMEOUT_SECONDS) == probe_server.CHUNK * 2
        with pytest.raises(ConnectionClosed):
            phone.recv(TIMEOUT_SECONDS)

    assert phone.close_code == 4000


def test_socket_that_leaves_at_once_has_its_closing_frame_answered(probe):
    with open_socket(probe) as phone:
        pass

    assert phone.close_code == 1000


def test_message_limit_holds_for_what_comes_in_and_not_for_what_goes_out(probe):
    with open_socket(probe) as phone:
        phone.send("x" * 4096)
        assert json.loads(phone.recv(TIMEOUT_SECONDS))["twice"] == "x" * 8192

        # The server may hang up before the client has written its last, empty fragment.
        with suppress(ConnectionClosed):
            phone.send(["x" * 4096, "x"])
        with pytest.raises(ConnectionClosed):
            phone.recv(TIMEOUT_SECONDS)


def test_small_messages_are_not_held_back(probe):
    with open_socket(probe) as phone:
        phone.send("press")

        assert json.loads(phone.recv(TIMEOUT_SECONDS))["no_delay"]
    assert report(probe)["no_delay"]


def test_collector_leaves_the_imported_objects_alone(probe):
    seen = report(probe)

    assert (seen["frozen"], seen["gc_threshold"]) == (True, 50_000)


def test_sending_to_a_closing_socket_is_not_an_error(tmp_path):
    with (
        probe_on(tmp_path) as server,
        open_socket(server, "/late") as phone,
        pytest.raises(ConnectionClosed),
    ):
        phone.recv(TIMEOUT_SECONDS)

    assert server.output.splitlines()[1:] == ["disconnected /late"]


def test_stopping_tells_open_sockets_that_they_are_disconnected(tmp_path):
    with probe_on(tmp_path) as server, open_socket(server, "/open"), http(server) as download:
        download.request("GET", "/download")
        download.getresponse()

        assert server.stop() == 0

    assert server.output.splitlines()[1:] == ["disconnected /open"]


def test_idle_connections_are_closed_but_not_a_socket_or_a_stalled_upload(probe):
    with http(probe) as stalled, open_socket(probe) as live, http(probe) as used:
        stalled.putrequest("POST", "/")
        stalled.putheader("Content-Length", "2")
        stalled.endheaders(b"1")
        used.request("POST", "/", b"body")
        used.getresponse().read()

        with socket.create_connection(("127.0.0.1", probe.port), 30) as unused:
            assert unused.recv(1) == b""
        used.sock.settimeout(30)
        assert used.sock.recv(1) == b""

        stalled.send(b"2")
        assert json.load(stalled.getresponse())["body_size"] == 2
        live.send("ab")
        assert json.loads(live.recv())["twice"] == "abab"
