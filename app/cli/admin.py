import sys
from typing import Annotated, Literal

import typer


def create_key(
    role: Annotated[Literal["admin", "write", "read"], typer.Option(help="What the key may do.")] = "admin",
    project: Annotated[str | None, typer.Option(help="The project of a write or read key.")] = None,
    name: Annotated[str | None, typer.Option(help="A reminder of who holds the key.")] = None,
) -> None:
    """Make an API key and print it. This is also the way back in if the admin key is lost."""
    from app.db.migrate import open_database
    from app.runtime.keys.schemas import NewKey
    from app.runtime.keys.service import issue_key
    from app.settings import load_settings

    new = NewKey.checked(role=role, project=project, name=name)
    database = open_database(load_settings().database_url)
    with database.writing() as session:
        key = issue_key(session, new)
    print(f"A key for {database}:", file=sys.stderr)
    print(key.key)


def copy_database(
    target: Annotated[str, typer.Argument(help="The URL of an empty database, such as postgresql://user@host/name.")],
) -> None:
    """Copy all data from DRAGOMAN_DATABASE_URL into another database: to move from SQLite to Postgres, or to back up.

    The source is left as it is. Writes that reach it after the copy has begun are not copied.
    """
    from app.db import copying
    from app.db.migrate import open_database
    from app.settings import load_settings

    source, destination = open_database(load_settings().database_url, create=False), open_database(target)
    copying.copy_database(source, destination, lambda table, rows: print(f"{rows:>12,}  {table}"))
    destination.close()
    print(f"Copied {source} to {destination}.")
