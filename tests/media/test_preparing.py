import re

import pytest

from games.quiz_setup.house_rules import SettingsForm
from packs.models import Item
from packs.renditions import preparing, storage
from packs.workers import jobs
from rooms.models import Room, RoomOptions
from tests.media.making import RATE, samples
from tests.media.storing import item, song, stored
from tests.packs.uploading import TIMEOUT_SECONDS

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def row(tmp_path):
    return stored(item(song(tmp_path), start_ms=1000, end_ms=2500))


@pytest.fixture
def slow(row, monkeypatch, admin_client):
    """While it is entered, the pack's cut is not made."""
    admin_client.defaults["HTTP_ACCEPT"] = "text/html"
    monkeypatch.setattr(preparing, "TIMEOUT_SECONDS", 0)
    return storage.turn(storage.lock(preparing.recipes_of(row)[0]), lambda: None)


def choice(row):
    rules = {field.name: field.value() for field in SettingsForm(hosted=True).rules()}
    return {"pack": row.pk, **rules}


def job_url(page):
    return re.search(r'data-job="([^"]+)"', page.text)[1]


def ending(url):
    return jobs.wait(preparing.key(url.rpartition("/")[2]), TIMEOUT_SECONDS)


def test_a_script_waits_for_its_room_which_gets_only_the_cut(
    admin_client, row, media_root, monkeypatch
):
    monkeypatch.setattr(preparing, "TIMEOUT_SECONDS", 0)

    assert admin_client.post("/host", choice(row)).status_code == 302

    (kept,) = media_root.glob("rooms/*/*")
    assert len(samples(kept)) == 1.5 * RATE
    assert kept.name in RoomOptions.objects.get().data


def test_a_room_that_must_wait_shows_progress_and_keeps_the_hosts_choice(admin_client, row, slow):
    with slow:
        page = admin_client.post("/host", choice(row))
        assert admin_client.post(job_url(page)).json() == {"progress": 0}
        assert not Room.objects.exists()

    assert ending(job_url(page)).refusal == ""
    assert admin_client.post(job_url(page)).json() == {}
    again = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    assert admin_client.post("/host", again).status_code == 302


@pytest.mark.parametrize(
    "address",
    [
        "/editor/packs/{pack}/report",
        "/editor/packs/{pack}/export",
        "/editor/packs/{pack}/export.siq",
        "/editor/packs/{pack}/rehearse",
        "/editor/questions/{question}/preview",
    ],
)
def test_a_page_that_waits_can_be_cancelled_and_tried_again(
    admin_client, row, slow, stored_files, monkeypatch, address
):
    address = address.format(pack=row.pk, question=row.files.get().items.get().question_id)
    with slow:
        url = job_url(admin_client.get(address))
        admin_client.delete(url)
        assert ending(url).refusal == "Cancelled."
    assert stored_files() == [row.files.get().location]

    monkeypatch.setattr(preparing, "TIMEOUT_SECONDS", TIMEOUT_SECONDS)
    page = admin_client.get(address)

    assert page.status_code == 200
    assert page.streaming or "data-job" not in page.text


def test_a_guest_cannot_cancel(client):
    assert client.delete("/host/preparing/abc").status_code == 403


def test_a_replaced_cut_is_given_up(admin_client, row, slow, stored_files):
    with slow:
        url = job_url(admin_client.get(f"/editor/packs/{row.pk}/report"))

        Item.objects.update(end_ms=3000)

        job = ending(url)
    assert (job.ended, job.refusal) == (True, "")
    assert stored_files() == [row.files.get().location]
