import sys

from tests.server import Server
from tests.site.fetching import Visitor

LIBRARIES = {
    *("aiogram", "aiohttp", "av", "babel", "chardet", "docx", "jwt", "lxml", "numba", "numpy"),
    *("OpenSSL", "openpyxl", "PIL.Image", "pymorphy3", "redis", "requests", "spellchecker"),
}
OUR_OWN = {
    *("packs.formats.prose", "packs.formats.sheet", "packs.formats.siq"),
    "packs.migrations.0001_initial",
}
SERVE_AND_TELL = """
import sys
from jeopardy.cli import main
main()
print(*(name for name, module in sys.modules.items() if module))
"""


def test_a_first_start_and_its_first_pages_import_nothing_heavy_that_they_do_not_need(tmp_path):
    server = Server(tmp_path, command=[sys.executable, "-c", SERVE_AND_TELL])
    # A checkout compiles its translations at the first command after they change.
    server.run("--help")
    with server:
        assert "The Kitchen Table Cup" in Visitor(server).read(server.host_key_path)
        assert "Join the game" in Visitor(server).read("/join")

    loaded = set(server.output.split())
    assert "rooms.consumers.room" in loaded
    assert (LIBRARIES | OUR_OWN) & loaded == set()
