"""What the scripts install, and what they leave running. No command here is really run."""

import runpy
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
SWITCH_OFF = [["/usr/sbin/service", "nginx", "stop"], ["/usr/sbin/update-rc.d", "nginx", "disable"]]


class Debian:
    def __init__(self, init_scripts):
        self.init_scripts = init_scripts
        self.commands = []
        self.failing = set()

    def call(self, command):
        self.commands.append(command)
        if "install" in command:
            (self.init_scripts / "nginx").touch()
        return int(bool(self.failing & set(command)))

    @property
    def service_commands(self):
        return [command for command in self.commands if "apt-get" not in command]

    def install(self):
        install = runpy.run_path(str(SCRIPTS / "system_packages.py"))["install_from_debian"]
        install.__globals__["INIT_SCRIPTS"] = self.init_scripts
        return install("nginx-light", service="nginx")


@pytest.fixture
def debian(tmp_path, monkeypatch):
    debian = Debian(tmp_path)
    monkeypatch.syspath_prepend(SCRIPTS)
    monkeypatch.setattr("subprocess.call", debian.call)
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    return debian


def test_a_service_that_came_with_the_install_is_switched_off(debian):
    assert debian.install()
    assert debian.service_commands == SWITCH_OFF


def test_no_install_may_remove_a_package_of_the_desktop(debian):
    debian.install()

    assert ["--no-remove" in one for one in debian.commands if "install" in one] == [True]


def test_a_service_whose_install_failed_halfway_is_switched_off(debian):
    debian.failing = {"install"}

    assert not debian.install()
    assert debian.service_commands == SWITCH_OFF


def test_a_service_that_was_there_before_is_left_alone(debian):
    (debian.init_scripts / "nginx").touch()

    assert debian.install()
    assert debian.service_commands == []


def test_a_service_that_will_not_stop_is_reported(debian, capsys):
    debian.failing = {"stop"}

    debian.install()

    assert debian.service_commands == SWITCH_OFF
    assert "sudo systemctl disable --now nginx" in capsys.readouterr().err
