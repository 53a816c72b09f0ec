"""All the data in one archive. docs/backup.md describes the format."""
