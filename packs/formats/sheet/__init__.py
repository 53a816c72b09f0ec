"""Tables of questions: reading any, and writing ours."""

from packs.formats.sheet.example import template
from packs.formats.sheet.losses import losses
from packs.formats.sheet.writing import write_csv, write_xlsx

__all__ = ["losses", "template", "write_csv", "write_xlsx"]
