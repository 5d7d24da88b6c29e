"""No table changes. Logs now hold merges, rulings and drafts as facts, which 0002 can't read."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
