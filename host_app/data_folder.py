"""The folder that holds the database, the media, the backups and the host key."""

import secrets
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path
from sqlalchemy import URL, Engine

from host_app.errors import CannotStart
from host_app.store import postgres
from host_app.store.backups import DATABASE, open_backup, write_backup
from host_app.store.database import connect, is_shared, open_database, opening, revision_of
from host_app.store.files import Files
from host_app.store.hosts import new_key

DEFAULT = user_data_path("sandglass", appauthor=False)


class DataFolder:
    """`url` names a database to use in place of the folder's own."""

    def __init__(self, path: Path, url: str | None) -> None:
        self._path, self._is_own = path, url is None
        self._url = url or URL.create("sqlite", database=str(path / DATABASE))
        with self._writing():
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()

    def open_database(self) -> Engine:
        return open_database(self._url, lambda older: self._set_aside(older, "before-upgrade"))

    def files(self, database: Engine) -> Files:
        return Files(database, self._path / "media")

    def host_key(self) -> str:
        path = self._path / "host-key"
        with self._writing(), FileLock(self._path / "host-key.lock"):
            path.touch(mode=0o600)
            if not (key := path.read_text(encoding="utf-8").strip()):
                path.write_text(key := new_key(), encoding="utf-8")
        return key

    def back_up(self, to: Path) -> None:
        """Older data is saved as it is, since a backup is what one makes before upgrading."""
        with opening():
            database = connect(self._url)
            if not revision_of(database):
                raise CannotStart(f"There is nothing to back up in {self._path}.")
            write_backup(database, self.files(database), to)

    def restore(self, file: Path) -> Path | None:
        """Gives the place where what was here has been kept."""
        with self.held(), opening(), open_backup(file, self._path) as backup:
            if self._is_own:
                # As files, since a database that needs restoring may be past reading.
                kept = self._move_aside()
                database = self.open_database()
            else:
                if is_shared(database := connect(self._url)):
                    postgres.refuse_if_in_use(database)
                kept = self._set_aside(database := self.open_database(), "before-restore")
            backup.put_into(database, self.files(database))
            database.dispose()
        return kept

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep a second server out, unless the database is one that servers can share."""
        if str(self._url).startswith("postgres"):
            yield
            return
        lock = FileLock(self._path / "server.lock")
        with self._writing():
            try:
                lock.acquire(blocking=False)
            except Timeout as error:
                raise CannotStart(f"Sandglass is already running on {self._path}.") from error
        try:
            yield
        finally:
            lock.release()

    def _set_aside(self, database: Engine, why: str) -> Path:
        """Without the media, which neither an upgrade nor a restore removes."""
        with self._writing():
            write_backup(database, None, to := self._new_backup(why).with_suffix(".zip"))
        return to

    def _move_aside(self) -> Path | None:
        if not (files := sorted(self._path.glob(f"{DATABASE}*"))):
            return None
        (to := self._new_backup("before-restore")).mkdir()
        for file in files:
            file.rename(to / file.name)
        return to

    def _new_backup(self, why: str) -> Path:
        (self._path / "backups").mkdir(exist_ok=True)
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{why}-{secrets.token_hex(2)}"
        return self._path / "backups" / name

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise CannotStart(
                f"Can't write to the data folder {self._path} ({error.strerror}): "
                "pick another with --data."
            ) from error
