from packs.admin import pack, question, theme

__all__ = ["pack", "question", "theme"]
