"""Several processes serving the same rooms. Imported only when REDIS_URL is set."""
