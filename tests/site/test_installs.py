import pytest

from tests.server import Server
from tests.site import installs
from tests.site.fetching import Visitor


@pytest.fixture(scope="module", params=[installs.install_wheel, installs.install_from_git])
def installed_command(request, tmp_path_factory):
    return request.param(tmp_path_factory.mktemp("install"))


def assert_serves_the_site(server):
    visitor = Visitor(server)
    assert "Join a game" in visitor.read("/")
    assert ".door" in visitor.read("/static/css/home.css")
    assert "--primary" in visitor.read("/static/admin/css/base.css")
    assert "Site administration" in visitor.read(f"{server.host_key_path}?next=/admin/")

    russian = Visitor(server, language="ru").read("/")
    assert '<html lang="ru"' in russian
    assert "Join a game" not in russian


def test_install_serves_pages_static_files_and_russian(installed_command, tmp_path):
    with Server(tmp_path / "data", command=installed_command, cwd=tmp_path) as server:
        assert_serves_the_site(server)


def test_install_keeps_its_data_in_the_users_folder(installed_command, tmp_path):
    home = {"JEOPARDY_DATA": "", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}

    Server(tmp_path, command=installed_command, cwd=tmp_path, env=home).run("check")

    [key] = tmp_path.rglob("secret.key")
    assert key.parent.name == "jeopardy"


def test_play_script_installs_once_and_then_starts_offline(tmp_path):
    play = installs.snapshot(tmp_path) / "scripts" / "play"
    server = Server(tmp_path / "data", command=play, cwd=tmp_path)
    first = server.run("--version")
    server.env["PIP_NO_INDEX"] = "1"

    with server:
        assert_serves_the_site(server)

    assert "Installing" in first.stderr
    assert "Installing" not in first.stdout + server.output
    assert server.process.returncode == 0
