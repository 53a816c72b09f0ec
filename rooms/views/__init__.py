"""The pages around a room. A screen's own page is an empty frame that its socket fills."""
