"""Four in a row outside a room: games on one device, reviews, puzzles, ratings and the shop."""
