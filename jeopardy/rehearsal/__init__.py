"""The check before the party: a whole quiz played by scripted players, with nothing stored."""
