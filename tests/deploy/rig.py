"""The containers' programs on loopback: servers, and nginx with the example's configuration."""

import ssl
import subprocess
import sys
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from socket import AF_INET6, create_connection, create_server
from urllib.request import (
    HTTPCookieProcessor,
    HTTPHandler,
    HTTPSHandler,
    ProxyHandler,
    build_opener,
)

from websockets.asyncio.client import connect

from tests.deploy import files
from tests.rooms import remote
from tests.rooms.screens import TIMEOUT_SECONDS, Screen
from tests.server import Server
from tests.services import Service, free_port, program

NAME = "quiz.example.com"
MAIN_CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log unformatted.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include conf.d/*.conf;
}
"""


def has_ipv6():
    try:
        create_server(("::1", 0), family=AF_INET6).close()
    except OSError:
        return False
    return True


class Container(Service):
    """Runs an image's command, but on loopback and a free port."""

    def __init__(self, words, data_dir, env, programs=Path(sys.executable).parent):
        super().__init__()
        self.words = [programs / words[0], *words[1:]]
        self.subcommands = Server(data_dir, self.words[0], cwd=self.folder, env=env)

    def command(self):
        variables = [f"{name}={value}" for name, value in self.subcommands.env.items()]
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        return ["env", "-i", *variables, *self.words, *address]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return (self.folder / "output.log").read_text()

    def is_ready(self):
        return "Ctrl+C" in self.output

    def host_link(self):
        return self.subcommands.run("host_link").stdout.strip()

    def is_healthy(self):
        _python, option, script = files.health_command()
        check = [sys.executable, option, files.replaced(script, {"8000": self.port})]
        return subprocess.run(check, capture_output=True).returncode == 0


class Nginx(Service):
    """Only the ports and the paths differ from the example."""

    url = f"https://{NAME}"

    def __init__(self, upstream_file, upstreams):
        self.program, openssl = program("nginx"), program("openssl")
        super().__init__()
        self.plain_port = free_port()
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem "
            f"-out fullchain.pem -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
        )
        subprocess.run(
            [openssl, *request.split()], cwd=self.folder, check=True, capture_output=True
        )
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        (self.folder / "nginx.conf").write_text(MAIN_CONFIGURATION)
        (self.folder / "conf.d").mkdir()
        here = {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]:80;": f"listen [::1]:{self.plain_port};" if has_ipv6() else "",
            "listen [::]:443 ssl;": f"listen [::1]:{self.port} ssl;" if has_ipv6() else "",
            "/etc/nginx/certs": self.folder,
            "/var/log/nginx": self.folder,
        }
        self._install("site.conf", here)
        self._install(upstream_file, {old: f"127.0.0.1:{new}" for old, new in upstreams.items()})

    def command(self):
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    @property
    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def _install(self, name, changes):
        example = (files.DEPLOY / "nginx" / name).read_text()
        (self.folder / "conf.d" / name).write_text(files.replaced(example, changes))


class ToNginx(HTTPHandler, HTTPSHandler):
    """Whatever name a request has, it goes to loopback."""

    def __init__(self, nginx, source):
        super().__init__()
        self.nginx, self.source = nginx, source
        self.loopback = "::1" if ":" in source else "127.0.0.1"

    def http_open(self, request):
        return self._open(HTTPConnection, self.nginx.plain_port, request)

    def https_open(self, request):
        return self._open(HTTPSConnection, self.nginx.port, request, context=self.nginx.tls)

    def _open(self, kind, port, request, **options):
        def connection(host, **arguments):
            made = kind(host, **arguments)
            made._create_connection = lambda _address, timeout, _source: create_connection(
                (self.loopback, port), timeout, (self.source, 0)
            )
            return made

        return self.do_open(connection, request, **options)


class Browser(remote.Browser):
    def __init__(self, nginx, source="127.0.0.1"):
        super().__init__(nginx)
        cookies = HTTPCookieProcessor(self.cookies)
        self.opener = build_opener(ProxyHandler({}), cookies, ToNginx(nginx, source))
        self.opener.addheaders = [("Origin", nginx.url)]


class Site(remote.Site):
    def __init__(self, nginx):
        super().__init__(nginx)
        self.host = Browser(nginx)

    async def connect(self, page, code):
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.host.cookies)
        socket = await connect(
            f"wss://{NAME}/ws/{page}/{code}",
            host="127.0.0.1",
            port=self.server.port,
            ssl=self.server.tls,
            server_hostname=NAME,
            additional_headers={"Cookie": cookies} if page == "host" else {},
            origin=self.server.url,
            proxy=None,
            max_queue=None,
            ping_interval=None,
            open_timeout=TIMEOUT_SECONDS,
        )
        self.wires.append(remote.Wire(socket))
        return Screen(self.wires[-1])
