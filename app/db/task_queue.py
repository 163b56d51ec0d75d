"""Huey on the database at hand, so that background jobs need no further server."""

from huey import Huey, PostgresHuey, SqliteHuey

from app.db.database import SQLITE_BUSY_SECONDS, Database


def open_task_queue(database: Database) -> Huey:
    with database.setup_lock():
        if database.file:
            # A file of its own keeps Huey's polling away from the writers' lock. It holds nothing worth a backup.
            return SqliteHuey("dragoman", filename=f"{database.file}.tasks", timeout=SQLITE_BUSY_SECONDS, results=False)
        _, connection_options = database.engine.dialect.create_connect_args(database.url)
        return PostgresHuey("dragoman", results=False, connect_timeout=5, **connection_options)
