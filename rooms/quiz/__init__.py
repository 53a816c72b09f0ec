"""What only a quiz's room does: the host's commands, teams, and play with no host."""
