"""Checks shared by the tests of export."""

from functools import cache
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from lxml import etree
from msgspec.structs import replace

from packs import draft
from tests.shared import shared_file


def with_bytes(pack):
    """Each import names its files anew, so packs are compared by what the files hold."""

    def opened(item):
        if not item.file:
            return item
        return replace(item, file=(Path(settings.MEDIA_ROOT, item.file).read_bytes(),))

    return draft.map_items(pack, opened)


@cache
def schema():
    return etree.XMLSchema(etree.parse(shared_file("siq/siq_5.xsd")))


def assert_valid_siq(path):
    with ZipFile(path) as archive:
        schema().assertValid(etree.fromstring(archive.read("content.xml")))
