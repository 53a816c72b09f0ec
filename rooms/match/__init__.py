"""One game with its people, clock and undo. No I/O: every change returns a new match."""
