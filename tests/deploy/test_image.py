"""The image's install step and commands, followed without Docker."""

import shlex
import signal
import sys

from tests.deploy import files
from tests.deploy.rig import Container
from tests.rooms.remote import Browser
from tests.site.installs import run


def test_what_the_image_installs_serves_the_site_and_stops_cleanly(tmp_path):
    source, target = files.copy_build_context(tmp_path / "source"), tmp_path / "installed"
    [install] = [shlex.split(step) for step in files.instructions("RUN") if "pip install" in step]
    # This environment has the libraries already, and tests/site/test_installs.py covers them.
    run(sys.executable, "-m", "pip", *install[1:], "--no-deps", "--target", target, cwd=source)
    env = {"PYTHONPATH": str(target)}

    with Container(files.single_command(), tmp_path / "data", env, target / "bin") as server:
        where = server.subcommands.run("shell", "-v0", "-c", "import rooms; print(rooms.__file__)")
        assert where.stdout.startswith(str(target))
        assert server.is_healthy()

        link, host = server.host_link(), Browser(server)
        assert host.fetch(link.removeprefix(server.url)).url == f"{server.url}/host"
        assert "Открытые комнаты" in host.fetch("/admin/", headers={"Accept-Language": "ru"}).body
        assert host.fetch("/static/css/home.css").status == 200
        assert link.rpartition("/")[2] not in server.output

        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        assert not server.is_healthy()
