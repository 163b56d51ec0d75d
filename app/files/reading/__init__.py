"""From a file's bytes to records of named cells. Nothing here touches the database."""
