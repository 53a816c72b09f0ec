"""What only a table does: the ready check, chat, spectators and stand-ins."""
