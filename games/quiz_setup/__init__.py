"""From a pack or a saved game, and the house rules, to a quiz that a room can start."""
