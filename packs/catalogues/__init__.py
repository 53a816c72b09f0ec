"""Online catalogues of questions. Nothing here runs until the host asks."""
