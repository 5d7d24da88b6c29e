import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from host_app.store.database import open_database
from host_app.store.games import Batch, Entry, GameStore, RoomLost
from host_app.store.schema import metadata


@pytest.fixture
def database(tmp_path):
    return open_database(f"sqlite:///{tmp_path}/test.db", back_up=None)


def test_the_migrations_give_the_schema(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_commit_waits_for_the_disk(database):
    with database.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_former_owner_can_write_nothing(database):
    store = GameStore(database)
    code = store.create("years", "pack", "Pack", "[]", now=1)
    former, owner = store.claim(code), store.claim(code)
    batch = Batch([Entry(0, 5, None, "[]", None)], {"a question"}, "rolling", 2)
    with pytest.raises(RoomLost):
        store.append(code, former, batch)
    assert store.seen() == {}
    with pytest.raises(RoomLost):
        store.claim(code, held=former)
    store.append(code, owner, batch)
    assert (store.tail(code, 0).entries, store.seen()) == (batch.entries, {"a question": 5})
