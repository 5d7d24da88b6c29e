"""The screens that watch a room, and which of them need a new view when."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NotRequired

from pydantic_core import to_json
from typing_extensions import TypedDict

from engine.log import Event, QuietEvent
from engine.state import DISPLAY, HOST, Game, Seat, TeamId
from engine.views import Own, Shared, Views
from host_app.store.faults import Fault

# The host's and the projector's counters move at most four times a second.
_TICK_MS = 250


class Delivery(TypedDict):
    seq: int
    # For the host: the teams whose phones are all out of reach.
    offline: NotRequired[list[TeamId]]
    # For the host: why nothing can be saved just now.
    fault: NotRequired[Fault | None]


class View(Shared, Own, Delivery):
    pass


@dataclass(eq=False)
class Screen:
    """One connection. `show` takes a view as JSON."""

    seat: Seat
    show: Callable[[str], None]
    drop: Callable[[], None]
    last_shown: int | None = None


class Audience:
    def __init__(self) -> None:
        self._screens: defaultdict[Seat, set[Screen]] = defaultdict(set)
        self._waiting: set[Seat] = set()
        self._views: Views | None = None
        self._shared = ""
        self._counters_stale = False
        self._next_tick = 0
        self._fault: Fault | None = None

    @property
    def tick_due(self) -> int | None:
        return self._next_tick if self._counters_stale else None

    @property
    def is_there(self) -> bool:
        return bool(self._screens)

    def admit(self, screen: Screen) -> None:
        self._screens[screen.seat].add(screen)
        self._waiting.add(screen.seat)
        self._counters_stale |= screen.seat.role == "team"

    def dismiss(self, screen: Screen) -> None:
        self._screens[screen.seat].discard(screen)
        if not self._screens[screen.seat]:
            del self._screens[screen.seat]
        self._counters_stale |= screen.seat.role == "team"

    def drop_all(self) -> None:
        for screen in [screen for screens in self._screens.values() for screen in screens]:
            screen.drop()

    def start_afresh(self) -> None:
        self._views = None

    def report(self, fault: Fault | None) -> None:
        self._fault = fault
        self._waiting.add(HOST)

    def hear(self, game: Game, events: Sequence[Event], actor: Seat | None) -> None:
        if actor:
            self._waiting.add(actor)
        for event in events:
            if isinstance(event, QuietEvent) and event.is_quiet(game):
                # The last answer of an untimed question lets the Reader close it.
                for team in filter(None, (event.team, game.play.reader)):
                    phones = game.ledger.teams[team].phones
                    self._waiting.update(Seat("team", phone) for phone in phones)
                self._counters_stale = True
            else:
                self.start_afresh()

    def update(self, game: Game, seq: int, now: int) -> None:
        """Call this only with committed state."""
        seats, self._waiting = self._waiting, set()
        ticks = self._counters_stale and not now < self._next_tick <= now + _TICK_MS
        if self._views is None or ticks or seats & {HOST, DISPLAY}:
            everyone = self._views is None
            self._views = Views(game)
            before, self._shared = self._shared, to_json(self._views.shared()).decode()
            everyone |= before != self._shared
            seats |= self._screens.keys() if everyone else {HOST, DISPLAY}
            self._counters_stale, self._next_tick = False, now + _TICK_MS
        self._show(self._views, game, seq, seats)

    def _show(self, views: Views, game: Game, seq: int, seats: Iterable[Seat]) -> None:
        for seat in seats:
            if not (screens := self._screens.get(seat)):
                continue
            own = views.own(seat)
            extra = {"offline": self._offline(game), "fault": self._fault} if seat == HOST else {}
            # The shared part is encoded once, and spliced into each view.
            picture = f"{self._shared[1:-1]},{to_json({**own, **extra}).decode()[1:]}"
            digest = hash(picture)
            for screen in list(screens):
                if screen.last_shown != digest:
                    screen.last_shown = digest
                    screen.show(f'{{"seq":{seq},{picture}')

    def _offline(self, game: Game) -> list[TeamId]:
        online = {game.ledger.by_phone.get(seat.phone) for seat in self._screens}
        return [
            team.id for team in game.ledger.teams.values() if team.phones and team.id not in online
        ]
