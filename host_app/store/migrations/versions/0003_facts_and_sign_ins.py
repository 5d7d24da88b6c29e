"""Sign-ins for paired devices, revoked keys, and the answer key that a ruling belongs to.

From here on a log holds merges, rulings and drafts as facts.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("host", sa.String(8), nullable=False, server_default=""),
        sa.Column("device", sa.String(16), nullable=False),
        sa.Column("paired", sa.Boolean, nullable=False),
        sa.Column("ends_ms", sa.BigInteger, nullable=False),
    )
    op.create_table("revoked_keys", sa.Column("key_digest", sa.String(64), primary_key=True))
    op.add_column("rulings", sa.Column("answer_key", sa.Text))
    op.execute("DELETE FROM settings WHERE name = 'pairing'")
