"""The list of tables, opening one, and the rules pages."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.catalog import TABLE_GAMES
from rooms.models import Room
from tests.rooms.markup import parse

pytestmark = pytest.mark.django_db


def open_table(client, game="kittens", **fields):
    return client.post(f"/tables/{game}/new", {"name": "Anna", "title": "Kitchen", **fields})


def listed(client):
    return parse(client.get("/tables").text).by_id("open-tables").text


def test_guest_opens_a_table_and_is_sent_to_their_seat(client):
    response = open_table(client, title="<i>Ours</i>")

    assert response.url.startswith(f"/join/{Room.objects.get().code}#seat=")
    assert listed(client) == "<i>Ours</i> · Kittens 1/5 · Gathering players · Anna Take a seat"


def test_private_table_is_not_listed_but_its_code_opens_it(client):
    open_table(client, private="on")
    code = Room.objects.get().code

    assert listed(client) == "No open tables yet"
    assert client.get("/join", {"code": code}).url == f"/join/{code}"


def test_table_without_a_name_is_given_one(client):
    open_table(client, title=" ")

    assert Room.objects.get().title.strip()


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": "\u200b"}, "Type a name first"),
        ({"name": "n" * 21}, "the limit is 20"),
        ({"title": "t" * 31}, "the limit is 30"),
    ],
)
def test_bad_name_is_explained_and_the_typing_kept(client, fields, words):
    page = open_table(client, **fields).text

    assert words in page
    assert f'value="{next(iter(fields.values()))}"' in page
    assert not Room.objects.exists()


@pytest.mark.parametrize(
    ("limit", "words"), [("MAX_TABLES", "tables are taken"), ("MAX_ROOMS", "limit on open rooms")]
)
def test_server_at_its_limit_says_so(client, settings, limit, words):
    setattr(settings, limit, 1)
    open_table(client)

    assert words in open_table(client).text
    assert Room.objects.count() == 1


def test_idle_table_leaves_the_list_and_makes_room(client, settings):
    settings.MAX_TABLES = 1
    open_table(client)
    Room.objects.update(updated_at=timezone.now() - timedelta(minutes=31))
    assert listed(client) == "No open tables yet"

    open_table(client, title="Attic")

    assert Room.objects.get().title == "Attic"


def test_setting_keeps_the_opening_of_tables_to_the_host(client, admin_client, settings):
    settings.HOST_OPENS_TABLES = True

    assert open_table(client).status_code == 403
    assert "/new" not in client.get("/tables").text
    assert open_table(admin_client).status_code == 302


def test_only_the_host_gets_the_desk_and_the_administrators_key(client, admin_client):
    open_table(client)
    code = Room.objects.get().code

    assert client.get(f"/host/{code}").status_code == 403
    assert 'name="badge" content=""' in client.get(f"/join/{code}").text
    assert 'name="badge" content=""' not in admin_client.get(f"/join/{code}").text
    for path in ("/host", f"/host/{code}", f"/host?again={code}", "/admin/rooms/room/"):
        assert code in admin_client.get(path, headers={"host": "localhost"}).text


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_rules_are_in_both_languages(client, game):
    def text(language):
        page = client.get(f"/tables/{game}/rules", headers={"accept-language": language})
        return parse(page.text).text

    assert "Rules" in text("en")
    assert "Правила" in text("ru")


@pytest.mark.parametrize("game", ["quiz", "chess"])
def test_only_table_games_have_tables(client, game):
    assert open_table(client, game).status_code == 404
    assert client.get(f"/tables/{game}/rules").status_code == 404
