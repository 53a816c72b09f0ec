import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.rooms import remote
from tests.rooms.markup import parse
from tests.server import Server
from tests.site import installs
from tests.site.fetching import Visitor, quit_from_the_page


@pytest.fixture(scope="module", params=[installs.install_wheel, installs.install_from_git])
def installed_command(request, tmp_path_factory):
    return request.param(tmp_path_factory.mktemp("install"))


def assert_serves_the_site(server):
    visitor = Visitor(server)
    assert "Join a game" in visitor.read("/")
    sheet = "static/css/home.css"
    assert visitor.read(f"/{sheet}") == (installs.ROOT / sheet).read_text(encoding="utf-8")
    assert "--primary" in visitor.read("/static/admin/css/base.css")
    assert "Site administration" in visitor.read(f"{server.host_key_path}?next=/admin/")

    russian = Visitor(server, language="ru").read("/")
    assert '<html lang="ru"' in russian
    assert "Join a game" not in russian


def test_install_serves_pages_static_files_and_russian(installed_command, tmp_path):
    with Server(tmp_path / "data", command=installed_command, cwd=tmp_path) as server:
        assert_serves_the_site(server)


async def test_install_serves_a_game(installed_command, tmp_path):
    server = Server(tmp_path / "data", installed_command, cwd=tmp_path, env=remote.LAX_LIMITS)
    with server:
        async with remote.Site(server) as site:
            party = await site.party("Anna", "Boris")
            for page in ("host", "board", "join"):
                html = parse(site.host.fetch(f"/{page}/{party.code}").body)
                assert html.having("data-socket")[0]["data-socket"] == f"/ws/{page}/{party.code}"
                for name in ("src", "href"):
                    files = [tag[name] for tag in html.having(name) if "/static/" in tag[name]]
                    assert {site.host.fetch(file).status for file in files} == {200}

            await party.lead("next")
            await party.lead("next")
            cell = json.loads(party.host.find("board").having("data-move")[0]["data-move"])
            await party.lead(cell.pop("type"), **cell)
            await party.lead("next")
            await remote.win_the_race(party, "Boris")
            await party.lead("judge", correct=True)

            assert party.scores == {"Anna": 0, "Boris": 100}
            assert party.tv.find("answer")
            await party.lead("jump_to_results")
        assert "Boris" in Visitor(server).read("/history")

    assert "Traceback" not in server.output


def test_install_keeps_its_data_in_the_users_folder(installed_command, tmp_path):
    home = {"JEOPARDY_DATA": "", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}

    Server(tmp_path, command=installed_command, cwd=tmp_path, env=home).run("check")

    [key] = tmp_path.rglob("secret.key")
    assert key.parent.name == "jeopardy"


@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_a_download_starts_once_installed_then_offline_with_its_data_outside(tmp_path, installer):
    source = installs.snapshot(tmp_path / "Загрузки Ивана")
    programs = tmp_path / "bin"
    programs.mkdir()
    (programs / "python3").symlink_to(sys.executable)
    if installer == "uv":
        (programs / "uv").symlink_to(Path(sys.executable).with_name("uv"))
    for name in ("dirname", "uname"):
        (programs / name).symlink_to(shutil.which(name))
    env = {"PATH": str(programs), "JEOPARDY_DATA": "", "XDG_DATA_HOME": str(tmp_path / "home")}
    server = Server(tmp_path, [sys.executable, source / "scripts" / "play"], tmp_path, env)

    with server:
        assert_serves_the_site(server)
        # It waits for the extras that the first start left to install in the background.
        assert server.run("solve_four", stdin="4455\n").stdout == "4455 18\n"
    server.command = [source / "Play.command"]
    server.env.update(PIP_NO_INDEX="1", UV_OFFLINE="1")
    with server:
        assert_serves_the_site(server)
        quit_from_the_page(server)

    assert server.output.count("Installing the game") == 1
    assert "could not" not in server.output
    [record] = source.glob(".venv/lib/*/site-packages/jeopardy-*/INSTALLER")
    assert record.read_text().strip() == installer
    assert [key.parent for key in tmp_path.rglob("secret.key")] == [tmp_path / "home" / "jeopardy"]
