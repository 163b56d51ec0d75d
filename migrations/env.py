"""Runs on the connection that `app.db.migrate` hands over or, under the `alembic` command, on DRAGOMAN_DATABASE_URL."""

from alembic import context
from sqlalchemy import JSON, BigInteger

from app.db.database import Database
from app.db.migrate import is_ours
from app.db.tables import Table
from app.db.tables.base import UtcDateTime
from app.settings import Settings

# Each migration defines these names itself, since a later version might change a class of ours.
TYPE_NAMES = {BigInteger: "INTEGER", UtcDateTime: "TIME", JSON: "JSON"}


def render_item(kind, item, _):
    return kind == "type" and TYPE_NAMES.get(type(item), False)


context.configure(
    connection=context.config.attributes.get("connection") or Database(Settings().database_url).engine.connect(),
    target_metadata=Table.metadata,
    include_name=is_ours,
    render_item=render_item,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
