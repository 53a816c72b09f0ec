"""The Windows bundle under Wine, in a folder with a Cyrillic name."""

import asyncio
import json
import re
import shutil
import socket
from contextlib import ExitStack
from zipfile import ZipFile

import pytest

from tests.benchmarks.importer import Importer
from tests.browser.packs import asked, item, painting, silence
from tests.cluster.rig import come_back
from tests.media.making import codecs, heic, lufs, tone, video
from tests.packs.sample_packs import package_xml, question_xml, write_siq
from tests.rooms import remote
from tests.site.fetching import Visitor, quit_from_the_page
from tests.site.installs import snapshot
from tests.windows.wine import Windows

MAX_PATH = 259
# C:\Users\<20 letters>\OneDrive\Рабочий стол\<a folder or two>\jeopardy-windows (1)\
ROOM_FOR_THE_USER = 120


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    windows = Windows(tmp_path_factory.mktemp("windows"))
    yield windows
    windows.shut_down()


def import_pack(windows, server):
    questions = asked(item("image", "сова.png") + item("audio", "крик.wav"), answer="Сова")
    xml = package_xml(questions + question_xml()).replace('"Zoo"', '"Зоопарк"')
    files = {"Images/сова.png": painting(), "Audio/крик.wav": silence(1)}
    folder = windows.drive / "Мои пакеты"
    folder.mkdir(exist_ok=True)
    return server.run("import_pack", windows.path(write_siq(folder, xml, files)), "--json").stdout


async def open_first_question(party):
    while party.phase != "Picking":
        await party.lead("next")
    cell = json.loads(party.host.find("board").having("data-move")[0]["data-move"])
    await party.lead(cell.pop("type"), **cell)


def download(server, path):
    with Visitor(server).opener.open(server.url + path) as response:
        return response.read()


def test_the_zip_has_the_extras_and_every_licence_and_fits_the_limit_on_paths(windows):
    with ZipFile(windows.zip) as archive:
        names = archive.namelist()
        index = archive.read("licences/index.txt").decode()

    for package in ("python", "openssl", "Django", "numba", "aiogram", "jeopardy"):
        assert f"\n{package} " in index
    assert re.search(r"x264, x265.*GPL", index)
    assert {"licences/codecs/NOTICE.txt", "licences/codecs/COPYING.GPL-3.txt"} <= set(names)
    for served in ("LICENSE-nunito.txt", "idiomorph"):
        assert served in index
    for folder in re.findall(r"\((\S+/\S+)\)$", index, re.MULTILINE):
        inside = [name.removeprefix(folder) for name in names if name.startswith(folder)]
        assert re.search("licen|copy", " ".join(inside), re.IGNORECASE), folder
    assert max(map(len, names)) + ROOM_FOR_THE_USER <= MAX_PATH


async def test_a_game_with_media_outlasts_a_kill_and_comes_back_from_a_backup(windows):
    server = windows.server("вечер", **remote.LAX_LIMITS)
    backup = windows.path(windows.drive / "Копия вечера.zip")
    assert json.loads(import_pack(windows, server))["title"] == "Зоопарк"

    async with remote.Site(server.start()) as site:
        party = await site.party("Аня", "Боря")
        await open_first_question(party)
        [picture] = (tag["src"] for tag in party.tv.slot("stage") if tag.tag == "img")
        assert download(server, picture) == painting()
        while not party["Боря"].find("buzzer") or party.phase == "Reading":
            await party.lead("next")
        await remote.win_the_race(party, "Боря")
        server.kill()

        server.start()
        party = await come_back(party, site)
        assert party.answerers == ["Боря"]
        await party.order("pause", paused=False)
        await party.lead("judge", correct=True)
        server.run("backup", backup)
        await party.lead("set_score", seat=1, score=7)
    assert server.stop() == 0

    heir = windows.server("наследник", **remote.LAX_LIMITS)
    heir.run("restore", backup)
    with heir:
        async with remote.Site(heir) as site:
            site.host.fetch(heir.host_key_path)
            party = await come_back(party, site)
            assert party.scores == {"Аня": 0, "Боря": 100}
            assert download(heir, picture) == painting()
            await party.order("pause", paused=False)
            await party.lead("jump_to_results")
        assert "Боря" in Visitor(heir).read("/history")

    assert "Traceback" not in server.output + heir.output
    longest = max(len(str(path.relative_to(heir.data_dir))) for path in heir.data_dir.rglob("*"))
    assert longest + ROOM_FOR_THE_USER <= MAX_PATH


def test_an_iphones_video_and_photo_are_converted(windows, tmp_path):
    film = video(tmp_path / "a.mov", "libx265", pixels="yuv420p10le", transfer=18, wave=tone(0.02))
    (photo := tmp_path / "a.heic").write_bytes(heic())

    with windows.server("клипы") as server:
        importer = Importer(server)
        for path in (film, photo):
            importer.convert(importer.upload(path, "media"))

    [result] = server.data_dir.glob("uploads/*/converted.mp4")
    assert codecs(result) == ["h264", "aac"]
    assert lufs(result) == pytest.approx(-16, abs=1)
    assert any(server.data_dir.glob("uploads/*/converted.jpg"))


async def test_300_phones_stay_while_their_browsers_hold_as_many_connections_again(windows):
    windows.cap_select_as_usual()
    limits = {"JEOPARDY_MAX_CONNECTIONS": "1000", **remote.LAX_LIMITS}
    with windows.server("толпа", **limits) as server, ExitStack() as held:
        async with remote.Site(server) as site:
            parties = [await site.party() for _ in range(10)]
            phones = []
            for party in parties:
                for number in range(30):
                    phones.append(await site.connect("join", party.code))
                    assert await phones[-1].ask(type="hello", token="", others=()) == "done"
                    assert await phones[-1].ask(type="join", name=f"Guest {number}") == "done"
            for _ in range(300):
                connection = held.enter_context(
                    socket.create_connection(("127.0.0.1", server.port))
                )
                connection.sendall(b"POST / HTTP/1.1\r\nContent-Length: 1\r\n\r\n")

            assert Visitor(server).read("/healthz") == "ok"
            await asyncio.gather(*(phone.catch_up() for phone in phones))
            for party in parties:
                await party.catch_up()
                assert len(party.scores) == 30

    assert server.process.returncode == 0
    assert "Traceback" not in server.output


def test_redirected_output_and_errors_are_utf8(windows):
    server = windows.server("толпа", LANGUAGE="ru")

    assert "Папка" in server.run("--help").stdout
    assert "нет.siq" in server.run("import_pack", "нет.siq", check=False).stderr
    with server:
        pass
    assert "\x1b[22;30;107m" in server.output
    assert "█▀▀▀▀▀█" in server.output
    assert "Гост" in server.output


def test_files_that_are_open_are_replaced_and_deleted_in_the_end(windows):
    server = windows.server("вечер")
    pack_id = json.loads(import_pack(windows, server))["id"]
    source = f"""
import threading
from datetime import timedelta
from django.conf import settings
from jeopardy.backups import making
from packs import deleting, durable, models

pack = models.Pack.objects.get(pk={pack_id})
files = [settings.MEDIA_ROOT / one.path for one in pack.files.all()]
with files[0].open("rb"):
    making.back_up(settings.DATA_DIR / "copy.zip")
    deleting.delete_pack(pack)
print([file.exists() for file in files])
deleting.ABANDONED_AFTER = timedelta(0)
deleting.delete_orphan_files()
print([file.exists() for file in files])

target = settings.DATA_DIR / "copy.zip"
with durable.replacing(target) as unfinished:
    unfinished.write_text("new")
    threading.Timer(0.5, unfinished.open().close).start()
print(target.read_text())
"""

    printed = server.run("shell", "--verbosity=0", "--command", f"exec({source!r}, {{}})").stdout

    assert printed.splitlines() == ["[True, False]", "[False, False]", "new"]


def test_the_coach_solves_a_position(windows):
    server = windows.server("толпа", **windows.microsofts_c_library())

    assert server.run("solve_four", stdin="4455\n").stdout == "4455 18\n"


def test_play_bat_opens_the_hosts_page_keeps_data_in_the_users_folder_and_quits(windows):
    opened = windows.drive / "opened.txt"
    (windows.drive / "browser.py").write_text(
        "import sys\nwith open('C:/opened.txt', 'a') as file: print(sys.argv[1], file=file)"
    )
    browser = f'"{windows.path(windows.python)}" C:/browser.py %s'.replace("\\", "/")
    server = windows.double_click(windows.bundle, BROWSER=browser).start("serve")
    link = server.url + server.host_key_path

    assert "already running" in server.run().stdout
    assert opened.read_text().split() == [link, link]
    quit_from_the_page(server)

    [database] = windows.drive.glob("users/*/AppData/Local/jeopardy/jeopardy.sqlite3")
    assert not list(windows.bundle.rglob(database.name))


def test_play_bat_alone_asks_to_unzip_and_waits_for_a_key(windows):
    folder = windows.drive / "Temp1_jeopardy.zip"
    folder.mkdir()
    shutil.copy(windows.bundle / "Play.bat", folder)

    result = windows.double_click(folder).run(stdin="\n", check=False)

    assert result.returncode == 1
    assert "Extract All" in result.stdout
    assert "Press any key" in result.stdout


@pytest.mark.parametrize(("answer", "fetches"), [("1", True), ("", False)])
def test_play_bat_with_no_python_fetches_uv_only_when_told_to(windows, answer, fetches):
    source = snapshot(windows.drive / f"Загрузки {answer}.x")
    (source / "new_uv.txt").write_text("@echo uv %*\r\n")
    (source / "powershell.bat").write_text("@copy new_uv.txt uv.bat\r\n")

    result = windows.double_click(source).run(stdin=f"{answer}\r\n", check=False)

    assert "this computer has none" in result.stdout
    assert bool(re.search(r"uv run .*scripts.play", result.stdout)) == fetches
    assert result.returncode == (0 if fetches else 1)
