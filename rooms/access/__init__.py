"""Who may come in: signed keys, one-time codes, and the limits on an address."""
