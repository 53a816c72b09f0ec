"""A whole game with all its movement, for the README, for a look frame by frame, and to time."""
