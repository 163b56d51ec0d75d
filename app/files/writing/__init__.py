"""Writers that stream rows to a file. Nothing here touches the database."""
