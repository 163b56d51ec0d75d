"""Links end with their order"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    sqlite = op.get_bind().dialect.name == "sqlite"
    # SQLite copies the table, and the copy would hand out again the `pk`s of links that were deleted.
    last_pk = sqlite and op.get_bind().scalar(sa.text("SELECT seq FROM sqlite_sequence WHERE name = 'links'"))
    with op.batch_alter_table("links", table_kwargs={"sqlite_autoincrement": True}) as links:
        links.add_column(sa.Column("order_pk", INTEGER))
        links.create_foreign_key("fk_links_orders", "orders", ["order_pk"], ["pk"], ondelete="SET NULL")
        links.create_index("ix_links_order_pk", ["order_pk"])
    if last_pk:
        op.execute("DELETE FROM sqlite_sequence WHERE name = 'links'")
        op.execute(sa.text("INSERT INTO sqlite_sequence VALUES ('links', :pk)").bindparams(pk=last_pk))

    # An order that is younger than the link only has the id of the link's own, which was deleted.
    op.execute(
        """
        UPDATE links SET order_pk = (
            SELECT orders.pk FROM orders
            WHERE orders.project_pk = links.project_pk AND orders.id = links.order_id
                AND orders.created_at <= links.created_at
        )
        WHERE order_id IS NOT NULL
        """
    )
