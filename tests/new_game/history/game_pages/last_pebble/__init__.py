"""Last pebble outside a room: a page that gives its secret away."""
