"""All the data in one archive. docs/code/stored-formats.md describes the format."""
