"""Brings a database to the current schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy.exc import DBAPIError

from app.db.database import DEFAULT_WAIT_SECONDS, Database
from app.db.postgres import await_setup_turn
from app.errors import CannotStart

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the migrations inside the package; a checkout keeps them beside it.
_SCRIPTS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "migrations"


def open_database(url: str, *, create: bool = True) -> Database:
    """Returns the database, migrated. Without `create`, a SQLite file that does not exist is an error."""
    database = Database(url)
    if database.file and not (create or database.file.exists()):
        raise CannotStart(f"there is no database at {database.file}; check DRAGOMAN_DATABASE_URL")
    try:
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
            # Processes that make the file together cannot wait for each other in SQLite.
            with FileLock(f"{database.file}.lock"):
                _upgrade(database)
        else:
            _require_utf8(database)
            _upgrade(database)
    except DBAPIError as error:
        first, *others = str(error.orig).splitlines()
        of_each_host = "; ".join(line[2:] for line in others if line.startswith("- host"))
        raise CannotStart(f"cannot open {database}: {of_each_host or first}") from error
    except OSError as error:
        raise CannotStart(f"cannot open {database}: {error.strerror}") from error
    except CommandError as error:
        raise CannotStart(f"{database} was written by a later Dragoman or another program: {error}") from error
    return database


def is_ours(name: str | None, kind: str, _parents: object) -> bool:
    """Tells Alembic whether a table is Dragoman's. Release 0.1.0 left Huey's in the same Postgres database."""
    return not (kind == "table" and name and name.startswith("huey_"))


def _require_utf8(database: Database) -> None:
    with database.engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise CannotStart(
            f"{database} has the encoding {encoding}, which cannot hold every language; make a database with "
            "`createdb --encoding=UTF8 --template=template0`, and move any data there with pg_dump and pg_restore"
        )


def _upgrade(database: Database) -> None:
    with database.engine.connect() as connection:
        if database.file:
            # SQLite alters a table by dropping and copying it, which would cascade to every row that refers to it.
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
            connection.execution_options(wait_ms=round(1000 * DEFAULT_WAIT_SECONDS)).detach()
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
        with connection.begin():
            await_setup_turn(connection)
            command.upgrade(config, "head")
