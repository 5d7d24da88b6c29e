"""Several hosts, media in the database, and a secret for cookies.

From here on a log may hold `teams_removed.1` and `phones_lent.1`.
"""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _host(*, primary_key: bool = False) -> sa.Column[str]:
    return sa.Column(
        "host", sa.String(8), nullable=False, server_default="", primary_key=primary_key
    )


def _key_by_host(name: str) -> None:
    """SQLite can't change a primary key, so the table is made anew."""
    old = sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())
    columns = [
        sa.Column(each.name, each.type, nullable=each.nullable, primary_key=each.primary_key)
        for each in old.c
    ]
    new = op.create_table(f"{name}_by_host", _host(primary_key=True), *columns)
    op.execute(new.insert().from_select(old.c.keys(), old.select(), include_defaults=False))
    op.drop_table(name)
    op.rename_table(new.name, name)


def upgrade() -> None:
    op.create_table(
        "hosts",
        sa.Column("id", sa.String(8), primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("key_digest", sa.String(64), unique=True),
    )
    op.create_table(
        "blobs",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    for name in ("games", "rulings"):
        op.add_column(name, _host())
    for name in ("packs", "seen", "media", "settings"):
        _key_by_host(name)
    settings = sa.table("settings", sa.column("name"), sa.column("value"))
    op.execute(settings.insert().values(name="secret", value=secrets.token_hex(32)))
