"""The I/O of running rooms: a consumer for each socket, and one for each room."""
