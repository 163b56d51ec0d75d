"""The formats of documents: each finds a file's units, and writes their translations into it."""
