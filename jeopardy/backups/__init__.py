"""All the data in one archive. docs/server/backup.md describes the format."""
