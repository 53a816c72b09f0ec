"""Preferans outside a room: statistics, kept score sheets and the calculator."""
