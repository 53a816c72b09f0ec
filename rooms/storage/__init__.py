"""Rooms in the database: saves, undo points, the trash, and what to do about damage."""
