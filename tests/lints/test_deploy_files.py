"""What the files in deploy/ must agree on, and only Docker could show by running them."""

import re

import pytest

from tests.deploy import files

CLUSTER = "compose.cluster.yaml"


def servers_in(name):
    return {key: one for key, one in files.compose(name)["services"].items() if "build" in one}


def test_the_image_runs_as_a_user_of_its_own():
    [user] = files.instructions("USER")

    assert f"useradd --uid {user.partition(':')[0]} " in " ".join(files.instructions("RUN"))
    assert not user.startswith("0")


@pytest.mark.parametrize("name", ["compose.yaml", CLUSTER])
def test_every_server_keeps_its_data_in_the_volume(name):
    [folder] = files.instructions("VOLUME")

    assert f"JEOPARDY_DATA={folder}" in files.instructions("ENV")
    assert {f"data:{folder}" in one["volumes"] for one in servers_in(name).values()} == {True}


def test_nginx_sends_to_every_server_and_waits_for_each():
    upstream = (files.DEPLOY / "nginx" / "upstream-cluster.conf").read_text()
    servers = list(servers_in(CLUSTER))

    assert len(servers) > 1
    assert re.findall(r"server (\S+):8000;", upstream) == servers
    assert list(files.compose(CLUSTER)["services"]["nginx"]["depends_on"]) == servers


def test_only_nginx_is_on_a_network_with_ipv6():
    cluster = files.compose(CLUSTER)
    ipv6 = {name for name, network in cluster["networks"].items() if network.get("enable_ipv6")}
    joined = {
        name: set(one.get("networks", ["default"])) for name, one in cluster["services"].items()
    }

    assert [name for name, networks in joined.items() if networks & ipv6] == ["nginx"]
    assert all(joined[server] & joined["nginx"] for server in servers_in(CLUSTER))
