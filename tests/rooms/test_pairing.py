import logging
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy.logs import RedactingFormatter
from rooms import invites
from rooms.access import keys, pairing
from rooms.models import Pairing
from rooms.quiz.opening import open_room
from tests.rooms.evening import EVENING


class Offer(NamedTuple):
    base_url: str
    path: str
    progress: str


@pytest.fixture
def code(host_client):
    invites.listen_on("127.0.0.1", 8000)
    yield open_room(partial(make_lineup, EVENING, Settings()))
    invites.listen_on("0.0.0.0", 8000)


@pytest.fixture
def ask(host_client, code):
    def ask(**form):
        page = host_client.post(f"/host/{code}/pairings", form).text
        link = re.search(r">(http\S+)(/host/pair/[\w-]+)<", page)
        return Offer(link[1], link[2], re.search(r'data-progress="(.+?)"', page)[1])

    return ask


def becomes_host(path):
    phone = Client()
    phone.post(path)
    return phone.get("/host").status_code == 200


def test_the_code_signs_one_phone_in_and_sends_the_laptop_to_its_own_tv(host_client, code, ask):
    offer, phone = ask(), Client()
    assert host_client.get(offer.progress).json() == {"state": "waiting"}

    assert phone.post(offer.path).url == f"/host/{code}"

    assert phone.get(f"/host/{code}").status_code == 200
    assert not becomes_host(offer.path)
    tv = host_client.get(offer.progress).json()["tv"]
    assert tv.endswith(f"?key={keys.tv_key(code)}")
    assert f'data-socket="/ws/board/{code}"' in host_client.get(tv).text


def test_the_paired_phone_that_opens_its_link_again_is_back_in_the_room(code, ask):
    offer, phone = ask(), Client()
    phone.post(offer.path)

    assert phone.get(offer.path).url == f"/host/{code}"


def test_a_preview_neither_spends_the_code_nor_signs_in(ask):
    offer, previewer = ask(), Client()

    assert previewer.get(offer.path).status_code == previewer.head(offer.path).status_code == 200

    assert previewer.get("/host").status_code == 403
    assert becomes_host(offer.path)


def test_of_phones_that_race_one_gets_in(ask):
    offer, start = ask(), threading.Barrier(6)

    def race(_):
        start.wait()
        try:
            return becomes_host(offer.path)
        finally:
            connection.close()

    with ThreadPoolExecutor(start.parties) as phones:
        assert sum(phones.map(race, range(start.parties))) == 1


def test_the_code_runs_out(host_client, ask, monkeypatch):
    offer = ask()
    later = timezone.now() + pairing.LIFETIME
    monkeypatch.setattr(timezone, "now", lambda: later)

    assert Client().get(offer.path).status_code == 410
    assert not becomes_host(offer.path)
    assert host_client.get(offer.progress).json() == {"state": "expired"}


def test_a_new_code_cancels_the_last(ask):
    first, second = ask(), ask()

    assert not becomes_host(first.path)
    assert becomes_host(second.path)


def test_a_guest_can_neither_ask_for_a_code_nor_follow_one(code, ask):
    offer, guest = ask(), Client()

    assert guest.post(f"/host/{code}/pairings").status_code == 403
    assert guest.get(offer.progress).status_code == 403
    assert guest.get(f"/host/{code}/tv").status_code == 403
    assert not becomes_host("/host/pair/wrong")


def test_the_token_is_in_neither_the_database_nor_the_log(ask):
    path = ask().path
    token = path.rpartition("/")[2]
    record = logging.makeLogRecord({"msg": f"Internal Server Error: {path}"})

    assert token not in str(Pairing.objects.values().get())
    assert RedactingFormatter().format(record).endswith("/host/pair/[hidden]")


def test_the_link_names_the_tunnel_only_when_the_host_asks(ask):
    invites.use_tunnel("far.trycloudflare.com")

    assert ask().base_url == "http://127.0.0.1:8000"
    assert ask(way="tunnel").base_url == "https://far.trycloudflare.com"
