"""Which of a host's pictures, sounds and videos goes by which name."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO

from sqlalchemy import ColumnElement, Engine, delete, insert, select

from host_app.store.files import Files
from host_app.store.schema import media
from question_bank.builtin import builtin_media


class MediaStore:
    """An owner is a pack's id or a game's code. Names ignore case, as a host's disk does."""

    def __init__(self, database: Engine, files: Files, host: str) -> None:
        self._database, self._files, self._host = database, files, host
        self.fetch = files.fetch

    def files(self, owner: str) -> dict[str, Path]:
        if not owner.isprintable():
            return {}
        with self._database.connect() as connection:
            rows = connection.execute(select(media).where(self._of(owner)))
            stored = {row.name: self._files.folder / row.digest for row in rows}
        return builtin_media(owner) | stored

    def save(self, owner: str, name: str, content: IO[bytes]) -> None:
        """A failed upload leaves any earlier file as it was."""
        self._link(owner, {name.casefold(): self._files.keep(content)})

    def share(self, source: str, owner: str, names: Iterable[str]) -> None:
        """The new owner keeps these files as they are now, whatever becomes of the source."""
        files, digests = self.files(source), {}
        for name in {name.casefold() for name in names} & files.keys():
            if files[name].parent == self._files.folder:
                digests[name] = files[name].name
            else:
                with files[name].open("rb") as content:
                    digests[name] = self._files.keep(content)
        self._link(owner, digests)

    def forget(self, owner: str) -> None:
        with self._database.begin() as connection:
            dropping = delete(media).where(self._of(owner)).returning(media.c.digest)
            digests = connection.scalars(dropping).all()
        self._files.drop_unused(digests)

    def _of(self, owner: str) -> ColumnElement[bool]:
        return (media.c.host == self._host) & (media.c.owner == owner)

    def _link(self, owner: str, digests: dict[str, str]) -> None:
        with self._database.begin() as connection:
            for name, digest in digests.items():
                connection.execute(delete(media).where(self._of(owner), media.c.name == name))
                row = {"host": self._host, "owner": owner, "name": name, "digest": digest}
                connection.execute(insert(media).values(row))
