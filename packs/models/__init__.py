from packs.models.note import ImportNote
from packs.models.pack import LoadedDemo, MediaFile, Pack, Round, Theme
from packs.models.question import Item, PlayedKey, Question

__all__ = [
    "ImportNote",
    "Item",
    "LoadedDemo",
    "MediaFile",
    "Pack",
    "PlayedKey",
    "Question",
    "Round",
    "Theme",
]
