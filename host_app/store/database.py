"""Opening the database, bringing its tables up to date, and erasing what has been deleted."""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from sqlite3 import Connection as SqliteConnection
from sqlite3 import Error as SqliteError

from sqlalchemy import (
    URL,
    Column,
    Connection,
    Engine,
    MetaData,
    String,
    Table,
    create_engine,
    event,
    insert,
    inspect,
    make_url,
    select,
)
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from host_app.errors import CannotStart
from host_app.store import postgres
from host_app.store.schema import metadata, settings

_log = logging.getLogger("sandglass.store")
_MIGRATIONS = Path(__file__).parent / "migrations"
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
# Short enough that a phone hears a refusal before it gives the connection up.
_LOCK_WAIT_MS = 2000
_turn = threading.Lock()


def open_database(url: str | URL, back_up: Callable[[Engine], object]) -> Engine:
    """`back_up` is called before older data is touched."""
    with opening():
        database = connect(url)
        with postgres.one_at_a_time(database) if is_shared(database) else nullcontext():
            if not (found := revision_of(database)):
                _create(database)
            elif found != revisions()[0]:
                back_up(database)
                migrate(database, "head")
    return database


def connect(url: str | URL) -> Engine:
    try:
        url = make_url(url)
    except ValueError:
        # The error would quote what it took for a port, which may be a password.
        raise CannotStart("Can't open the database: its URL can't be read.") from None
    if url.drivername.startswith("postgres"):
        return postgres.connect(url)
    database = create_engine(url, hide_parameters=True)
    if database.dialect.name == "sqlite":
        event.listen(database, "connect", _make_durable)
        event.listen(database, "begin", _begin)
        # Many rows to a statement, or the driver would contend for the interpreter at each one.
        database.dialect.use_insertmanyvalues_wo_returning = True
    return database


def is_shared(database: Engine) -> bool:
    """Whether other servers may be using it."""
    return database.dialect.name == "postgresql"


@contextmanager
def writing(database: Engine) -> Iterator[Connection]:
    """SQLite's writers sleep and try again, which starves some. Ours queue up first."""
    has_turn = not is_shared(database) and _turn.acquire(timeout=_LOCK_WAIT_MS / 1000)
    try:
        with database.begin() as connection:
            yield connection
    finally:
        if has_turn:
            _turn.release()


@contextmanager
def opening() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, ImportError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise CannotStart(f"Can't open the database: {str(cause).splitlines()[0]}.") from error


def revisions() -> list[str]:
    """The newest first. A migration's file begins with its revision."""
    return sorted((file.name[:4] for file in _MIGRATIONS.glob("versions/*_*.py")), reverse=True)


def revision_of(database: Engine) -> str | None:
    """None for an empty database. A newer one is refused."""
    with database.connect() as connection:
        if not inspect(connection).has_table(_VERSION.name):
            return None
        found: str | None = connection.scalar(select(_VERSION))
    if found not in (None, *revisions()):
        raise CannotStart("This data was saved by a newer Sandglass: please upgrade.")
    return found


def migrate(database: Engine, revision: str) -> None:
    # Alembic would add a tenth to every start's time and memory.
    from alembic import command
    from alembic.config import Config

    with database.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, revision)


def _create(database: Engine) -> None:
    with database.begin() as connection:
        metadata.create_all(connection)
        _VERSION.create(connection, checkfirst=True)
        connection.execute(insert(_VERSION).values(version_num=revisions()[0]))
        connection.execute(insert(settings).values(name="secret", value=secrets.token_hex(32)))


def erase_deleted(database: Engine) -> bool:
    """Rid the files of deleted rows, and say whether that is known to have worked."""
    if database.dialect.name != "sqlite":
        return False
    # A bare connection, because neither statement can run in a transaction.
    with closing(database.raw_connection()) as connection:
        try:
            cursor = connection.cursor()
            # Rows leave copies behind as pages split, so only a rebuild is sure to lose them all.
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            ((busy, *_),) = cursor.fetchall()
        except SqliteError as error:
            _log.error("Deleted names could not be erased from the database's files: %s", error)
            return False
    return not busy


def _make_durable(connection: SqliteConnection, _record: object) -> None:
    # Left to itself, the driver would run a migration's statements outside any transaction.
    connection.isolation_level = None
    # Damaged text is then the fault of one game, and not of the query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    for pragma in (
        f"busy_timeout={_LOCK_WAIT_MS}",
        "journal_mode=WAL",
        "synchronous=FULL",
        # On macOS a plain sync stops at the drive's cache.
        "fullfsync=ON",
        "foreign_keys=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
