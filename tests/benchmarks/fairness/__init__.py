"""Races for the buzzer, timed by a clock that the phones do not have."""
