"""A backup is a zip of `sandglass.db` and `media/`, whichever database it was made from."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy import URL, Connection, Engine, MetaData, delete, insert, select
from sqlalchemy.exc import SQLAlchemyError

from host_app.errors import CannotStart
from host_app.store.database import connect, is_shared, migrate, revision_of
from host_app.store.files import Files
from host_app.store.schema import blobs
from question_bank.reader import DAMAGED_ZIP

DATABASE = "sandglass.db"
_MEDIA = re.compile("media/[0-9a-f]{64}")


def write_backup(database: Engine, media: Files | None, to: Path) -> None:
    """A game may be in play meanwhile. The file appears whole, or not at all."""
    with tempfile.TemporaryDirectory(dir=to.parent) as folder:
        scratch = Path(folder)
        with _scratch_database(scratch / DATABASE) as copy:
            migrate(copy, revision_of(database) or "head")
            _copy_rows(database, copy)
        (scratch / "zip").touch(mode=0o600)
        with (scratch / "zip").open("r+b") as file:
            with ZipFile(file, "w") as archive:
                archive.write(scratch / DATABASE, DATABASE, ZIP_DEFLATED)
                for path in media.in_use() if media else ():
                    archive.write(path, f"media/{path.name}")
            file.flush()
            os.fsync(file.fileno())
        (scratch / "zip").replace(to)


class Backup:
    """One that has been unpacked, checked and brought up to date."""

    def __init__(self, database: Engine, files: list[Path]) -> None:
        self._database, self._files = database, files

    def put_into(self, database: Engine, media: Files) -> None:
        for path in self._files:
            with path.open("rb") as content:
                media.keep(content)
        _copy_rows(self._database, database)


@contextmanager
def open_backup(path: Path, beside: Path) -> Iterator[Backup]:
    with tempfile.TemporaryDirectory(dir=beside) as folder:
        try:
            with ZipFile(path) as archive:
                names = [DATABASE, *filter(_MEDIA.fullmatch, archive.namelist())]
                archive.extractall(folder, names)
        except (*DAMAGED_ZIP, KeyError) as error:
            if isinstance(error, OSError) and error.errno:
                raise
            raise _unusable(path) from None
        with _scratch_database(Path(folder) / DATABASE) as database:
            try:
                with database.connect() as connection:
                    is_whole = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
                if not (is_whole and revision_of(database)):
                    raise _unusable(path)
                migrate(database, "head")
            except SQLAlchemyError:
                raise _unusable(path) from None
            yield Backup(database, [Path(folder) / name for name in names[1:]])


def _unusable(path: Path) -> CannotStart:
    return CannotStart(f"{path} is damaged, or is not a Sandglass backup.")


@contextmanager
def _scratch_database(path: Path) -> Iterator[Engine]:
    database = connect(URL.create("sqlite", database=str(path)))
    try:
        yield database
    finally:
        # Closing the last connection folds the write-ahead log into the file.
        database.dispose()


def _copy_rows(source: Engine, target: Engine) -> None:
    """From one moment of the source, into one transaction of the target."""
    tables = MetaData()
    # Media travel as files.
    tables.reflect(target, only=lambda name, _: name != blobs.name)
    with source.connect() as reading, target.begin() as writing:
        _freeze(reading)
        for table in reversed(tables.sorted_tables):
            writing.execute(delete(table))
        for table in tables.sorted_tables:
            # The target numbers these rows itself, which keeps its counter right.
            kept = [column for column in table.c if column is not table.autoincrement_column]
            query = select(*kept).order_by(*table.primary_key).execution_options(yield_per=500)
            for rows in reading.execute(query).mappings().partitions():
                writing.execute(insert(table), list(map(dict, rows)))


def _freeze(connection: Connection) -> None:
    if is_shared(connection.engine):
        connection.execution_options(isolation_level="REPEATABLE READ")
