from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import JSON, CheckConstraint, inspect, text

from app.db.migrate import is_ours, open_database
from app.db.tables import Table
from app.errors import CannotStart


def json_defaults_differ(_context, _stored_column, column, stored, _default, declared):
    """Postgres has no = for JSON, so those defaults are compared as text. None leaves a column to Alembic."""
    if not isinstance(column.type, JSON):
        return None
    return (stored or "").removesuffix("::json").strip("'") != (declared or "").strip("'")


def test_migrations_equal_the_schema(database):
    with database.engine.connect() as connection:
        options = {"include_name": is_ours, "compare_server_default": json_defaults_differ}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, Table.metadata) == []


def test_migrations_make_every_check_constraint(database):
    """Alembic's comparison passes over these."""
    inspector = inspect(database.engine)
    for table in Table.metadata.tables.values():
        declared = {each.name for each in table.constraints if isinstance(each, CheckConstraint)}
        assert {each["name"] for each in inspector.get_check_constraints(table.name)} == declared


def test_processes_that_start_together_take_turns(processes):
    with ThreadPoolExecutor(3) as pool:
        runs = list(pool.map(lambda _: processes.run("create-key"), range(3)))
    assert [(run.returncode, len(run.stderr.splitlines())) for run in runs] == [(0, 1)] * 3
    assert len({run.stdout for run in runs}) == 3


def test_a_database_from_a_later_version_is_refused(database_url):
    database = open_database(database_url)
    with database.writing() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    with pytest.raises(CannotStart, match="later Dragoman"):
        open_database(database_url)
