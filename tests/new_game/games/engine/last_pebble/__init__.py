"""Last pebble: two players take one or two pebbles in turn, and whoever takes the last wins."""
