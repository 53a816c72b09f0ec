import errno
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.urls import get_resolver
from django.utils.translation import gettext as _

from games.engine.core import Refused
from jeopardy import access, data_folder, desktop, outages, socket_limits
from jeopardy.desktop import console, keep_awake, quitting
from packs import uploads
from packs.renditions import sweeping
from packs.workers import pool
from rooms import invites, telegram
from rooms.cluster import shared_invite
from rooms.invites import public_url
from rooms.invites.qr import qr_text
from rooms.live.sleep import uptime
from rooms.screens.words import ROOM_REFUSALS
from rooms.storage import store

USUAL_PORTS = range(8000, 8010)
HIGHEST_PORT = 65535


class Command(BaseCommand):
    help = _("Start the server and print the links for guests and the host. This is the default.")
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            default="0.0.0.0",
            metavar="ADDR",
            help=_("the address to listen on (default: all of this computer's)"),
        )
        parser.add_argument(
            "--port",
            type=int,
            metavar="N",
            help=_("the port to listen on; 0 takes a free one (default: 8000)"),
        )
        parser.add_argument(
            "--no-browser", action="store_true", help=_("do not open the host's page")
        )
        parser.add_argument(
            "--no-host-link",
            action="store_true",
            help=_("do not print the host's link, for a service whose output is logged"),
        )

    def handle(self, *args: Any, host: str, port: int | None, **options: Any) -> None:
        host = _checked_address(host)
        if not 0 <= (port or 0) <= HIGHEST_PORT:
            raise CommandError(_("There is no port %(port)s: use 1 to 65535.") % {"port": port})
        _check_public_url()
        outages.check_redis()
        # Without a desktop, Python would start a text browser on top of the links.
        open_browser = not options["no_browser"] and desktop.is_present()
        quitting.is_service = options["no_host_link"]
        try:
            with data_folder.sole_server():
                # In a cluster, a fresh upload may be another process's.
                uploads.sweep(uploads.ABANDONED_SECONDS if settings.REDIS_URL else 0)
                sweeping.sweep()
                data_folder.watch()
                # From here on only other threads use the database.
                connection.close()
                if port is None:
                    # A service, a proxy or a tunnel counts on its port.
                    may_move = open_browser and not (settings.PUBLIC_URL or settings.REDIS_URL)
                    port = _free_port(host) if may_move else USUAL_PORTS[0]
                self._serve(host, port, open_browser, print_link=not options["no_host_link"])
        except data_folder.AlreadyServed:
            if not (open_browser and data_folder.wait_for_address()):
                raise
            self.stdout.write(_("The game is already running. Opening the host's page."))
            webbrowser.open(access.host_link())

    def _serve(self, host: str, port: int, open_browser: bool, print_link: bool) -> None:
        console.prepare_for_serving()
        socket_limits.lift()
        # HTTPS is a proxy's job. Twisted does without this, and would spend 50 ms and 10 MB on it.
        sys.modules.setdefault("OpenSSL", None)  # type: ignore[arg-type]
        # Daphne is slow to import, which --help should not pay.
        from jeopardy.asgi import application
        from jeopardy.server import Server, rooms_loop
        from rooms.telegram.supervisor import Supervisor

        bot = Supervisor(rooms_loop)
        rooms_loop.call_soon(uptime.begin)

        def on_ready(actual_port: int) -> None:
            invites.listen_on(host, actual_port)
            data_folder.remember_address(host, actual_port)
            if settings.REDIS_URL:
                shared_invite.start()
            host_link = access.host_link()
            self._announce(host, host_link if print_link else "")
            if telegram.is_on():
                bot.start()
            if desktop.is_present():
                keep_awake.start()
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[host_link], daemon=True).start()

        # Imports every view now, not while the first guest waits.
        get_resolver().reverse("home")
        try:
            Server(application, host, port, on_ready).run()
        except OSError as error:
            raise CommandError(_listen_problem(error, host, port)) from error
        finally:
            bot.stop()
            store.flush()
            pool.stop()

    def _announce(self, host: str, host_link: str) -> None:
        invite = invites.current()
        join_link = f"{invite.base_url}/join"
        lines = ["", qr_text(join_link), "", _("Guests: %(link)s") % {"link": join_link}]
        if settings.HTTPS:
            lines.append(_("Point the proxy at %(link)s") % {"link": invites.listening_url()})
        elif invite.public_url:
            lines.append(_("Point the tunnel at %(link)s") % {"link": invites.own_url()})
        elif ip_address(host).is_loopback:
            lines.append(_("Only this computer can connect. Leave out --host to let phones in."))
        elif not invite.reachable:
            lines.append(
                _("No network found. Connect to Wi-Fi, and the host's page will show a new code.")
            )
        if settings.TELEGRAM_BOT_TOKEN and not telegram.is_on():
            lines.append(_("Telegram is off: install jeopardy with its [telegram] extra."))
        if host_link:
            way_in = _("Host (keep this link to yourself): %(link)s") % {"link": host_link}
        else:
            advice = _("For the host's link, run: %(command)s host_link")
            way_in = advice % {"command": settings.COMMAND}
        lines += ["", way_in, "", _("Press Ctrl+C to stop.")]
        # Not self.stdout, which is the stream as it was before the console was prepared.
        print("\n".join(lines), flush=True)


def _free_port(host: str) -> int:
    """Whoever started with a double click has nowhere to type another."""
    family, own = (socket.AF_INET6, "::1") if ":" in host else (socket.AF_INET, "127.0.0.1")
    for port in USUAL_PORTS:
        with suppress(OSError):
            # macOS and Windows would share the port, and send our browser to the other program.
            for address in (host, own):
                socket.create_server((address, port), family=family).close()
            return port
    return 0


def _checked_address(host: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if host == "localhost" else host.strip("[]")))
    except ValueError:
        message = _("“%(address)s” is not an IP address. Leave out --host to listen on all.")
        raise CommandError(message % {"address": host}) from None


def _check_public_url() -> None:
    try:
        public_url.clean(settings.PUBLIC_URL)
    except Refused as refused:
        raise CommandError(f"PUBLIC_URL: {ROOM_REFUSALS[refused.code]}") from None


def _listen_problem(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        message = _("Port %(port)s is already in use. Choose another with --port.")
    elif error.errno == errno.EADDRNOTAVAIL:
        message = _("This computer has no address %(address)s. Leave out --host to listen on all.")
    else:
        message = _("Cannot listen on %(address)s, port %(port)s: %(reason)s.")
    return message % {"address": host, "port": port, "reason": error.strerror or error}
