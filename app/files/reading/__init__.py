"""Readers that turn a file's bytes into a `Table` of records. Nothing here touches the database."""
