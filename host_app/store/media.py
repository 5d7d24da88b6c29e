"""Pictures, sound and video. A file is kept once, by its content, for all who name it."""

import os
import tempfile
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import IO

from sqlalchemy import Engine, delete, insert, select

from host_app.store.schema import media
from question_bank.builtin import builtin_media

_BLOCK = 1 << 20


class MediaStore:
    """An owner is a pack's id or a game's code. Names ignore case, as a host's disk does."""

    def __init__(self, database: Engine, folder: Path) -> None:
        self._database, self._folder = database, folder.absolute()

    def files(self, owner: str) -> dict[str, Path]:
        with self._database.connect() as connection:
            rows = connection.execute(select(media).where(media.c.owner == owner))
            return builtin_media(owner) | {row.name: self._folder / row.digest for row in rows}

    def save(self, owner: str, name: str, content: IO[bytes]) -> None:
        """A failed upload leaves any earlier file as it was."""
        self._link(owner, {name.casefold(): self.keep(content)})

    def share(self, source: str, owner: str, names: Iterable[str]) -> None:
        """The new owner keeps these files as they are now, whatever becomes of the source."""
        files, digests = self.files(source), {}
        for name in {name.casefold() for name in names} & files.keys():
            if files[name].parent == self._folder:
                digests[name] = files[name].name
            else:
                with files[name].open("rb") as content:
                    digests[name] = self.keep(content)
        self._link(owner, digests)

    def forget(self, owner: str) -> None:
        own = media.c.owner == owner
        with self._database.begin() as connection:
            digests = set(connection.scalars(delete(media).where(own).returning(media.c.digest)))
            in_use = set(connection.scalars(select(media.c.digest)))
        for digest in digests - in_use:
            (self._folder / digest).unlink(missing_ok=True)

    def every_file(self) -> list[Path]:
        with self._database.connect() as connection:
            digests = connection.scalars(select(media.c.digest).distinct())
            return [path for digest in digests if (path := self._folder / digest).is_file()]

    def keep(self, content: IO[bytes]) -> str:
        """Gives the content's digest."""
        self._folder.mkdir(exist_ok=True)
        digest = sha256()
        with tempfile.TemporaryDirectory(dir=self._folder) as scratch:
            with (Path(scratch) / "upload").open("wb") as partial:
                while block := content.read(_BLOCK):
                    digest.update(block)
                    partial.write(block)
                partial.flush()
                os.fsync(partial.fileno())
            (Path(scratch) / "upload").replace(self._folder / digest.hexdigest())
        return digest.hexdigest()

    def _link(self, owner: str, digests: dict[str, str]) -> None:
        with self._database.begin() as connection:
            for name, digest in digests.items():
                connection.execute(
                    delete(media).where(media.c.owner == owner, media.c.name == name)
                )
                connection.execute(insert(media).values(owner=owner, name=name, digest=digest))
