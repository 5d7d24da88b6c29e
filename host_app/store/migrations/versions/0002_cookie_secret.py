"""A secret for the hosts' cookies. From here on a log may hold `teams_removed.1`."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    settings = sa.table("settings", sa.column("name"), sa.column("value"))
    op.execute(settings.insert().values(name="secret", value=secrets.token_hex(32)))
