"""A game together with its log: what is on disk, and what is about to be."""

import logging
from collections.abc import Sequence

from pydantic_core import from_json, to_json

from engine import log
from engine.log import Event, Setup
from engine.replay import replay
from engine.state import HOST
from engine.views import Views
from host_app.acks import OK, Ack
from host_app.errors import Failure
from host_app.store.games import Batch, Entry, GameStore, Tail

_log = logging.getLogger("sandglass.rooms")


class Journal:
    """Opening one only reads, so a game can be looked at while nothing can be saved."""

    def __init__(self, store: GameStore, code: str) -> None:
        self._store, self.code = store, code
        # How many commands have changed the game.
        self.seq = 0
        self.receipts: dict[str, Ack] = {}
        self._written = 0
        self._pending: list[Entry] = []
        setup = store.setup(code)
        try:
            self.game = log.decode(setup, Setup)[0].open()
        except Exception as error:
            raise self._damaged("its first record", error) from None
        self.follow(store.tail(code, 0))

    @property
    def has_news(self) -> bool:
        return bool(self._pending)

    @property
    def length(self) -> int:
        return self._written

    def follow(self, tail: Tail) -> None:
        """Replay what has been written since this journal last looked."""
        for entry in tail.entries:
            try:
                if entry.number != self._written:
                    raise LookupError
                if entry.events:
                    replay(self.game, entry.at_ms, log.decode(entry.events, Event))
                self._count(entry, from_json(entry.refusal) if entry.refusal else OK)
            except Exception as error:
                raise self._damaged(f"entry {self._written}", error) from None
            self._written += 1
        self._asks_written = len(self.game.ledger.asks)

    def note(self, at_ms: int, events: Sequence[Event], receipt: str | None, ack: Ack) -> None:
        entry = Entry(
            number=self._written + len(self._pending),
            at_ms=at_ms,
            receipt=receipt,
            events=log.encode(events) if events else None,
            refusal=None if ack["ok"] else to_json(ack).decode(),
        )
        self._pending.append(entry)
        self._count(entry, ack)

    def commit(self, epoch: int) -> None:
        """Write all that has been noted, in one transaction."""
        game = self.game
        asked = game.ledger.asks[self._asks_written :]
        seen = {question.fingerprint for ask in asked for question in ask.uses}
        batch = Batch(self._pending, seen, game.play.phase, game.team_count)
        self._store.append(self.code, epoch, batch)
        self._written += len(self._pending)
        self._asks_written += len(asked)
        self._pending = []

    def check_it_can_be_shown(self) -> None:
        """Records that each make sense can still add up to a game that makes none."""
        try:
            (views := Views(self.game)).shared()
            views.own(HOST)
        except Exception as error:
            raise self._damaged("its end", error) from None

    def _count(self, entry: Entry, ack: Ack) -> None:
        self.seq += bool(entry.events)
        if entry.receipt:
            self.receipts[entry.receipt] = ack

    def _damaged(self, where: str, error: Exception) -> Failure:
        # The error's text would quote the record, with its team codes and answers.
        _log.error("Game %s is damaged at %s (%s).", self.code, where, type(error).__name__)
        return Failure("damaged_game")
