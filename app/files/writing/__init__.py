"""From rows to a file, one row at a time. Nothing here touches the database."""
