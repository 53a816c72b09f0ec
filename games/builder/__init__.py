"""Saved games: a host mixes the themes of several packs into one evening's quiz."""
