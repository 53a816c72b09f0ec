"""A running room of either kind: its connections, bots and outbox."""
