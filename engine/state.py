"""What a game of any format knows. Undo rewinds `play`, and never the `ledger`."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from enum import StrEnum
from random import Random
from typing import ClassVar, Literal, NamedTuple, Self

from engine.options import Options
from engine.questions import Question
from engine.timer import Timer

TeamId = int
Given = int | float | str | tuple[str, ...]
# Whole, unless a quiz has given halves.
Points = int | float
FormatName = Literal["years", "wedges", "quiz"]
Role = Literal["host", "display", "team"]
Character = Literal[
    "napoleon", "gandhi", "elizabeth", "cleopatra", "leonardo", "musa", "earhart", "confucius"
]


LEAST_TEAMS = 2
MOST_TEAMS = 10_000
# No team has this id.
SHARED_PAWN = 0


class Phase(StrEnum):
    LOBBY = "lobby"
    ROLLING = "rolling"
    CHOOSING = "choosing"
    READING = "reading"
    ANSWERING = "answering"
    CLOSED = "closed"
    REVEAL = "reveal"
    INTRO = "intro"
    SHEET = "sheet"
    MARKING = "marking"
    STANDINGS = "standings"
    BREAK = "break"
    FINISHED = "finished"


ASKING = frozenset({Phase.READING, Phase.ANSWERING, Phase.CLOSED})


class Seat(NamedTuple):
    """Who is acting or looking. It outlives any socket."""

    role: Role
    phone: str = ""


HOST = Seat("host")
DISPLAY = Seat("display")


@dataclass(slots=True)
class Team:
    id: TeamId
    name: str
    code: str
    # A late team's starting score. It is kept here so that no undo takes it back.
    grant: int
    character: Character | None = None
    # The first is the captain's.
    phones: list[str] = field(default_factory=list)
    # The name that it asked for, until the host approves it.
    wished_name: str | None = None


class Answer(NamedTuple):
    given: Given
    at_ms: int


@dataclass
class Ask:
    """One putting of one question."""

    id: int
    question: Question
    # Everything that counts as seen once this has been asked.
    uses: tuple[Question, ...]
    answers: dict[TeamId, Answer] = field(default_factory=dict)
    timer: Timer | None = None
    unhurried: bool = False
    # The time is up, except for teams that have extra.
    in_extra_time: bool = False
    revealed: bool = False
    # Typed text reaches the big screen only once the host has seen it.
    vetted: bool = False


@dataclass
class Ledger:
    teams: dict[TeamId, Team] = field(default_factory=dict)
    # Each team has the next one on its left.
    seating: list[TeamId] = field(default_factory=list)
    by_phone: dict[str, TeamId] = field(default_factory=dict)
    by_name: dict[str, TeamId] = field(default_factory=dict)
    by_code: dict[str, TeamId] = field(default_factory=dict)
    lent: dict[TeamId, tuple[str, ...]] = field(default_factory=dict)
    has_answered: set[TeamId] = field(default_factory=set)
    on_paper: set[TeamId] = field(default_factory=set)
    extra_time: set[TeamId] = field(default_factory=set)
    asks: list[Ask] = field(default_factory=list)

    def add_ask(self, question: Question, uses: tuple[Question, ...] = ()) -> int:
        self.asks.append(Ask(len(self.asks), question, uses or (question,)))
        return self.asks[-1].id

    def add_answer(self, ask: int, team: TeamId, answer: Answer) -> None:
        self.asks[ask].answers[team] = answer
        self.has_answered.add(team)


@dataclass
class Play:
    """Fields hold immutable values or dicts of them, which keeps a snapshot cheap."""

    phase: Phase = Phase.LOBBY
    crowd: bool = False
    reader: TeamId | None = None
    removed: frozenset[TeamId] = frozenset()
    earned: dict[TeamId, Points] = field(default_factory=dict)
    points: dict[int, Mapping[TeamId, Points]] = field(default_factory=dict)
    # For the results: each ask's round, and how many missed it out of how many.
    rounds: dict[int, int] = field(default_factory=dict)
    missed: dict[int, tuple[int, int]] = field(default_factory=dict)
    # Tie-break questions survived.
    edge: dict[TeamId, int] = field(default_factory=dict)
    rolls: int = 0
    # The latest ask, and who may answer it. None is everyone, late teams included.
    ask: int | None = None
    asked: frozenset[TeamId] | None = None

    def award(self, awards: Mapping[TeamId, Points], ask: int | None) -> None:
        self.earned.update(_added(self.earned, awards))
        if ask is not None:
            won = self.points.get(ask, {})
            self.points[ask] = {**won, **_added(won, awards)}

    def snapshot(self) -> Self:
        return type(self)(**{each.name: copy(getattr(self, each.name)) for each in fields(self)})


def _added(held: Mapping[TeamId, Points], more: Mapping[TeamId, Points]) -> dict[TeamId, Points]:
    """Thirds of a point must add up, and two halves are written as 1."""
    sums = {team: round(held.get(team, 0) + points, 9) for team, points in more.items()}
    return {team: round(n) if abs(n - round(n)) < 1e-6 else n for team, n in sums.items()}


@dataclass(frozen=True)
class Step:
    """Something that undo can take back."""

    action: str
    team: TeamId | None
    before: Play


@dataclass(kw_only=True)
class Game:
    format: ClassVar[FormatName]
    table_seats: ClassVar[int]

    seed: int
    options: Options
    play: Play
    ledger: Ledger = field(default_factory=Ledger)
    steps: list[Step] = field(default_factory=list)
    # The time of the latest command, and of the one that began this phase.
    now: int = 0
    since: int = 0
    finish_at: int | None = None
    closing: bool = False
    eyes_front: bool = False
    # These only ever rise, so a key that has passed never comes back.
    prompts: int = 0
    timers: int = 0
    undos: int = 0

    @property
    def crowd(self) -> bool:
        if self.play.phase is not Phase.LOBBY:
            return self.play.crowd
        mode = self.options.mode
        return mode == "crowd" if mode else self.team_count > self.table_seats

    @property
    def on_sheet(self) -> list[int]:
        """The asks on the answer sheet that teams hold."""
        return []

    @property
    def standings_hidden(self) -> bool:
        return False

    @property
    def most_teams(self) -> int:
        undecided = self.play.phase is Phase.LOBBY and self.options.mode is None
        return MOST_TEAMS if undecided or self.crowd else self.table_seats

    def pawn_of(self, team: TeamId) -> TeamId:
        """A crowd shares one pawn."""
        return SHARED_PAWN if self.crowd else team

    @property
    def ask(self) -> Ask:
        assert self.play.ask is not None
        return self.ledger.asks[self.play.ask]

    @property
    def timer(self) -> Timer | None:
        return self.ask.timer if self.play.phase is Phase.ANSWERING else None

    @property
    def waits_for_reader(self) -> bool:
        """No timer will drop when all have answered, so the Reader may close them then."""
        if self.play.phase is not Phase.ANSWERING:
            return False
        return not self.timer or (self.ask.unhurried and not self.crowd)

    @property
    def teams(self) -> list[TeamId]:
        """The teams in play, in seating order."""
        return [team for team in self.ledger.seating if team not in self.play.removed]

    @property
    def team_count(self) -> int:
        return len(self.ledger.teams) - len(self.play.removed)

    @property
    def reader(self) -> TeamId:
        assert self.play.reader is not None
        return self.play.reader

    def points(self, team: TeamId) -> Points:
        return self.ledger.teams[team].grant + self.play.earned.get(team, 0)

    def won(self, ask: Ask, team: TeamId) -> Points:
        return self.play.points.get(ask.id, {}).get(team, 0)

    def score(self, team: TeamId) -> Points:
        """The one number that stands beside a team's name."""
        return self.points(team)

    def merit(self, team: TeamId) -> tuple[float, ...]:
        """What the standings are ordered by, greatest first."""
        return self.score(team), self.play.edge.get(team, 0)

    def round_totals(self) -> Mapping[tuple[int, TeamId], Points]:
        """Points that were entered for a whole round, by its number and the team."""
        return {}

    def verdict_on(self, ask: Ask, team: TeamId) -> bool | None:
        """Whether a team's answer was right, or None if it has not been marked."""
        return self.won(ask, team) > 0 if ask.revealed else None

    def is_asked(self, team: TeamId) -> bool:
        asked = self.play.asked
        return team not in self.play.removed and (asked is None or team in asked)

    def round_the_table(self, after: TeamId) -> list[TeamId]:
        """The teams in play, beginning on this one's left and ending with it."""
        seating = self.ledger.seating
        start = seating.index(after) + 1
        return [team for team in seating[start:] + seating[:start] if team not in self.play.removed]

    def left_of(self, team: TeamId) -> TeamId:
        return self.round_the_table(team)[0]

    def right_of(self, team: TeamId) -> TeamId:
        return [other for other in self.round_the_table(team) if other != team][-1]

    def team_at(self, seat: Seat) -> Team | None:
        team = self.ledger.by_phone.get(seat.phone)
        return None if team is None else self.ledger.teams[team]

    def captained_by(self, seat: Seat) -> TeamId | None:
        """The team in play for which this seat speaks (A1)."""
        team = self.team_at(seat)
        if team and team.phones[0] == seat.phone and team.id not in self.play.removed:
            return team.id
        return None

    def chance(self, *occasion: object) -> Random:
        """The same occasion always gives the same luck, so an undone roll comes up the same."""
        return Random(repr((self.seed, *occasion)))

    def next_face(self) -> int:
        return self.chance("roll", self.play.rolls).randint(1, 6)
