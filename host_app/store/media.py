"""Which of a host's pictures, sounds and videos goes by which name."""

from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import IO

from sqlalchemy import ColumnElement, Engine, delete, insert, select

from engine.questions import media_type
from host_app.errors import Failure
from host_app.media.faults import TooManyPixels, Uncleanable
from host_app.store.copies import Copy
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

    def save(self, owner: str, name: str, content: IO[bytes], *, alone: bool = False) -> None:
        """A failed upload leaves any earlier file as it was. `alone` replaces all of them."""
        admit = partial(self._files.copies.make_for_upload, sound_only=_is_sound(name))
        try:
            digest = self._files.keep(content, admit)
        except Uncleanable as fault:
            cause = f"“{name[:80]}” {fault}."
            is_large = isinstance(fault, TooManyPixels)
            raise Failure("too_large" if is_large else "bad_file", cause=cause) from None
        self._link(owner, {name.casefold(): digest}, alone)

    def find_copy(self, name: str, path: Path) -> Copy | None:
        """What the room gets for one of `files`, if that has been made."""
        return self._files.copies.find(self._digest(path), _is_sound(name))

    def make_copy(self, name: str, path: Path) -> Copy | None:
        """For a file that was not uploaded to this server and release. None if it is lost."""
        if not self.find_copy(name, path) and self.fetch(path).is_file():
            self._files.copies.make_for_stored(path, self._digest(path), _is_sound(name))
        return self.find_copy(name, path)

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

    def _digest(self, path: Path) -> str:
        is_stored = path.parent == self._files.folder
        return path.name if is_stored else sha256(path.read_bytes()).hexdigest()

    def _of(self, owner: str) -> ColumnElement[bool]:
        return (media.c.host == self._host) & (media.c.owner == owner)

    def _link(self, owner: str, digests: dict[str, str], alone: bool = False) -> None:
        replaced = self._of(owner) if alone else self._of(owner) & media.c.name.in_(digests)
        with self._database.begin() as connection:
            earlier = connection.scalars(
                delete(media).where(replaced).returning(media.c.digest)
            ).all()
            for name, digest in digests.items():
                row = {"host": self._host, "owner": owner, "name": name, "digest": digest}
                connection.execute(insert(media).values(row))
        if earlier:
            self._files.drop_unused(earlier)


def _is_sound(name: str) -> bool:
    return (kind := media_type(name)) is not None and kind[0] == "sound"
