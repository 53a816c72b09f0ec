"""What each role may see. The structs are in `parts.py`."""
