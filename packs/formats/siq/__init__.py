"""SIGame packs: versions 3, 4 and 5 are read, and version 5 is written.

Namespace and version disagree in real packs, so each question is read by what it contains.
"""

from django.utils.translation import gettext as _

from packs.formats.archive import Archive
from packs.formats.siq.losses import losses
from packs.formats.siq.package import read_package
from packs.formats.siq.writing import write
from packs.formats.source import Source

__all__ = ["losses", "read", "write"]


def read(archive: Archive, fallback_title: str) -> Source:
    pack, notes = read_package(archive, fallback_title)
    return Source(pack, notes, archive.open, _("SIGame pack"))
