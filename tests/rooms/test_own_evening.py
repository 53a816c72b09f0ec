"""The host's title, palette, Wi-Fi and volume, and how far each of them travels."""

import pytest

from rooms.access import keys
from rooms.invites.qr import qr_svg
from rooms.invites.wifi import joining_text
from tests.rooms.party import Party
from tests.rooms.test_play_again import again, follow

PASSWORD = "correct horse"
WIFI_CODE = qr_svg(f"WIFI:T:WPA;S:Attic;P:{PASSWORD};;").split("<path")[1]


def palette(screen):
    return screen.slot("evening").having("data-palette")[0]["data-palette"]


def title(party):
    return next(one.text for one in party.tv.find("welcome") if one.tag == "h1")


def has_had_wifi(screen):
    sent = (html for update in screen.updates() for html in update["parts"].values())
    return any(WIFI_CODE.removesuffix("</svg>") in html or "Attic" in html for html in sent)


async def own_tv(party):
    tv = await party.connect("board", key=keys.tv_key(party.code))
    await party.catch_up()
    return tv


def musicians(party):
    told = (one for one in party.screens if one.find("evening"))
    return [one for one in told if "data-plays-music" in one.find("evening").attributes]


async def test_the_lobby_has_the_hosts_title_and_never_the_packs(site):
    party = await site.party()
    assert title(party) == "Quiz night"

    await party.order("set_evening", title="  <b>Vera</b>  is 40 ")
    assert title(party) == "<b>Vera</b> is 40"

    await party.order("set_evening", title="")
    assert title(party) == "Quiz night"


async def test_a_palette_reaches_every_screen_and_the_table_game_that_follows(site):
    party = await site.party("Anna", "Boris")
    await party.visit()

    await party.order("set_evening", palette="forest")
    assert {palette(screen) for screen in party.screens} == {"forest"}

    await party.order("play_next", game="four")
    assert {palette(screen) for screen in party.screens} == {"forest"}


async def test_the_evening_outlasts_a_restart_and_the_next_game(site, host_pages):
    party = await site.party("Anna")
    await party.order("set_evening", title="Vera is 40", palette="ocean", volume=25)
    elsewhere = await site.party()
    await elsewhere.order("set_evening", title="The office")

    party = await site.restart(party)
    await again(host_pages, party)
    party = await follow(party)

    assert (title(party), palette(party["Anna"])) == ("Vera is 40", "ocean")
    assert party.tv.find("evening")["data-volume"] == "25"


async def test_a_new_room_starts_like_the_last_but_trusts_no_tv_yet(site):
    party = await site.party()
    await party.order("set_wifi", name="Attic", password=PASSWORD)
    await party.order("set_evening", title="Fridays", wifi_on_any_tv=True)
    await site.stop()

    next_week = await Party(site, await site.open()).gather()

    assert title(next_week) == "Fridays"
    assert has_had_wifi(await own_tv(next_week))
    assert not has_had_wifi(next_week.tv)


async def test_only_the_hosts_own_tv_gets_the_wifi(site):
    party = await site.party("Anna")
    await party.do(party["Anna"], type="set_tv", has_tv=False)
    strangers = [await party.connect("scores"), await party.connect("board", key="0123456789")]
    tv = await own_tv(party)

    await party.order("set_wifi", name="Attic", password=PASSWORD)

    assert WIFI_CODE.removesuffix("</svg>") in tv.parts["stage"]
    assert tv.find("wifi").text.endswith("Attic")
    assert PASSWORD not in "".join(tv.frames)
    assert not any(map(has_had_wifi, [party.tv, party["Anna"], *strangers]))
    assert party.host.find("stray-tv")

    await party.order("set_evening", wifi_on_any_tv=True)

    assert has_had_wifi(party.tv)
    assert not any(map(has_had_wifi, [party["Anna"], strangers[0]]))


@pytest.mark.parametrize(
    "closing",
    [
        {"type": "set_evening", "code_hidden": True},
        {"type": "set_door", "locked": True, "confirm_returns": True},
    ],
)
async def test_a_hidden_code_or_a_locked_door_ends_the_invitation(site, closing):
    party = await site.party("Anna")
    await party.order("set_wifi", name="Attic", password=PASSWORD)
    await party.do(party.host, **closing)

    tv = await own_tv(party)
    await party.order("show_guide", shown=True)

    shown = "".join(html for update in tv.updates() for html in update["parts"].values())
    assert tv.find("guide")
    assert not [sign for sign in ("/join", 'class="qr', "invitation", "Attic") if sign in shown]
    assert f">{party.code}<" not in shown


@pytest.mark.parametrize(
    ("name", "password", "text"),
    [
        ("Café", "", "WIFI:T:nopass;S:Café;;"),
        ('a;b,"c"', r"12:34\5678", r"WIFI:T:WPA;S:a\;b\,\"c\";P:12\:34\\5678;;"),
    ],
)
def test_the_wifis_text_is_escaped(name, password, text):
    assert joining_text(name, password) == text


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ({"type": "set_evening", "title": "x" * 61, "palette": "berry"}, "title_too_long"),
        ({"type": "set_evening", "logo": "0" * 32 + ".png"}, "file_gone"),
        ({"type": "set_music", "loop": "final", "file": "0" * 32 + ".mp3"}, "file_gone"),
        ({"type": "set_wifi", "name": "я" * 17}, "wifi_name"),
        ({"type": "set_wifi", "password": PASSWORD}, "wifi_name"),
        ({"type": "set_wifi", "name": "Attic", "password": "short"}, "wifi_password"),
    ],
)
async def test_a_bad_setting_is_refused_and_changes_nothing(site, command, code):
    party = await site.party()
    before = dict(party.host.parts)

    assert await party.do(party.host, **command) == code
    assert party.said
    assert party.host.parts == before


async def test_only_the_host_dresses_the_evening(site):
    party = await site.party("Anna")

    for screen in (party["Anna"], await own_tv(party), await party.connect("scores")):
        assert await party.do(screen, type="set_evening", code_hidden=False) == "not_allowed"
        assert await party.do(screen, type="interval", minutes=5) == "not_allowed"


async def test_exactly_one_screen_plays_the_music(site):
    party = await site.party("Anna")
    await party.connect("scores")
    second_host, second_tv = await party.connect("host"), await party.connect("board")
    in_turn = [await own_tv(party), party.tv, second_tv, party.host, second_host]

    assert party.tv.find("evening")["data-volume"] == "60"
    for screen in in_turn:
        assert musicians(party) == [screen]
        await party.drop(screen)
    assert musicians(party) == []
