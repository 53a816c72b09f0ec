"""A game with no host: a deadline for every wait, verdicts by comparison or vote, and bots."""
