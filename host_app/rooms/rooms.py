"""Creating and deleting games, and opening their rooms when somebody asks for one."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

from engine import log, referee
from engine.format import Deal
from engine.options import Language, Options
from engine.state import FormatName
from host_app import green
from host_app.clock import now_ms
from host_app.errors import Failure
from host_app.packs.defaults import year_clues
from host_app.rooms.journal import Journal
from host_app.rooms.room import Room
from host_app.store.faults import STORAGE_ERRORS, fault_of
from host_app.store.games import CODE_LENGTH, GameStore
from host_app.store.media import MediaStore
from question_bank.pack import Pack

_CODE = re.compile(f"[A-Za-z]{{{CODE_LENGTH}}}")


class Rooms:
    def __init__(self, store: GameStore, media: MediaStore, most: int) -> None:
        self._store, self._media, self._most = store, media, most
        self._open: dict[str, Room] = {}
        self._doors = WeakValueDictionary[str, green.Lock]()

    def create(self, name: FormatName, pack: Pack, options: Options) -> str:
        def create() -> str:
            deal = Deal(pack.questions, secrets.randbits(63), self._store.seen(), year_clues())
            setup = log.encode([referee.set_up(name, deal, options)])
            code = self._store.create(name, pack.id, pack.title, setup, now_ms())
            self._media.share(pack.id, code, pack.media)
            return code

        return green.in_thread(create)

    @property
    def any_on_show(self) -> bool:
        return any(room.on_show for room in self._open.values())

    def language_of(self, code: str) -> Language | None:
        """None if there is no such game."""
        try:
            return self.get(code).language
        except Failure as failure:
            # The page still opens, and its socket tells what is wrong.
            return None if failure.body["code"] == "unknown_room" else "en"

    def exists(self, code: str) -> bool:
        if not _CODE.fullmatch(code):
            return False
        return code.upper() in self._open or bool(
            green.in_thread(self._store.pack_of, code.upper())
        )

    def get(self, code: str) -> Room:
        if room := self._open.get(code):
            return room
        with self._door(code) as code:
            if code not in self._open:
                journal = self._load(code)
                self._make_space()
                self._open[code] = Room(self._store, journal, partial(self._open.pop, code))
            return self._open[code]

    def delete(self, code: str) -> None:
        if not self.exists(code):
            raise Failure("unknown_room")
        # A screen that reconnects meanwhile waits here, and then hears that there is no such game.
        with self._door(code) as code:
            if room := self._open.get(code):
                room.close()
            green.in_thread(self._store.delete, code)
            green.in_thread(self._media.forget, code)

    @contextmanager
    def _door(self, code: str) -> Iterator[str]:
        """One for each game, so that a long log keeps no other game waiting."""
        if not _CODE.fullmatch(code):
            raise Failure("unknown_room")
        with self._doors.setdefault(code.upper(), green.Lock()):
            yield code.upper()

    def _make_space(self) -> None:
        while len(self._open) >= self._most:
            idle = [room for room in self._open.values() if room.is_idle]
            if not idle:
                cause = f"The server has its limit of {self._most:,} games in play."
                raise Failure("server_full", cause=cause)
            min(idle, key=lambda room: room.last_used).close()

    def _load(self, code: str) -> Journal:
        try:
            journal = green.in_thread(Journal, self._store, code)
        except STORAGE_ERRORS as error:
            is_damaged = fault_of(error) == "damaged"
            raise Failure("damaged_game") if is_damaged else Failure.unsaved(error) from None
        journal.check_it_can_be_shown()
        return journal
