"""What a game of Six Wedges knows beyond any other game."""

from dataclasses import dataclass, field
from typing import Literal

from engine.cards import Draw
from engine.desk import Groups
from engine.games.wedges.board import COLOURS, HUB, Board, Colour, Path, Space
from engine.games.wedges.cards import Box
from engine.marking.judgement import Strictness
from engine.options import Options
from engine.questions import Question
from engine.state import Game, Play, TeamId


class WedgesOptions(Options):
    strictness: Strictness = "normal"
    spoken: bool = False


@dataclass(frozen=True)
class RollOff:
    attempt: int = 0
    # None is everyone.
    among: tuple[TeamId, ...] | None = None
    rolled: frozenset[TeamId] = frozenset()


@dataclass(frozen=True)
class Mark:
    # None until someone has ruled on an answer that the marker was unsure of.
    right: bool | None
    suggested: bool
    by: Literal["marker", "person"]
    wedge: Colour | None = None


@dataclass(frozen=True)
class Turn:
    """One roll, or one stay, with its question."""

    team: TeamId
    face: int | None = None
    rolled_ms: int = 0
    path: Path = ()
    moved_ms: int = 0
    colour: Colour | None = None
    for_the_win: bool = False
    mark: Mark | None = None
    # A crowd's answers once revealed, and the teams that lacked this headquarters' wedge.
    groups: Groups | None = None
    lacking: frozenset[TeamId] = frozenset()


@dataclass
class WedgesPlay(Play):
    roll_off: RollOff = field(default_factory=RollOff)
    opening_faces: dict[TeamId, int] = field(default_factory=dict)
    # None during the roll-off.
    turn: Turn | None = None
    places: dict[TeamId, int] = field(default_factory=dict)
    wedges: dict[TeamId, frozenset[Colour]] = field(default_factory=dict)
    votes: dict[TeamId, Colour] = field(default_factory=dict)
    winners: frozenset[TeamId] = frozenset()
    tie_break: bool = False


@dataclass(kw_only=True)
class WedgesGame(Game):
    format = "wedges"
    table_seats = 6

    options: WedgesOptions
    play: WedgesPlay
    board: Board
    box: Box
    tie_breakers: tuple[Question, ...]
    # These belong to the ledger. A tie-break's ask has no draw.
    draws: dict[int, Draw[Colour]] = field(default_factory=dict)
    top_card: int = 0
    used: set[tuple[int, Colour]] = field(default_factory=set)
    times_used_up: int = 0

    @property
    def turn(self) -> Turn:
        assert self.play.turn
        return self.play.turn

    @property
    def space(self) -> Space:
        """Where the team whose turn it is stands."""
        return self.board[self.place(self.turn.team)]

    def place(self, team: TeamId) -> int:
        return self.play.places.get(self.pawn_of(team), HUB)

    def wedges(self, team: TeamId) -> frozenset[Colour]:
        return self.play.wedges.get(team, frozenset())

    def has_all_six(self, team: TeamId) -> bool:
        return len(self.wedges(team)) == len(COLOURS)

    @property
    def hub_can_win(self) -> bool:
        """W10, W11: the team to play holds all six. WC3: in a crowd, any team does."""
        return any(map(self.has_all_six, self.teams if self.crowd else [self.turn.team]))

    def score(self, team: TeamId) -> int:
        return len(self.wedges(team))

    def merit(self, team: TeamId) -> tuple[float, ...]:
        """W13: after the winner, by wedges, then right answers, then the tie-break."""
        edge = self.play.edge.get(team, 0)
        return team in self.play.winners, self.score(team), self.points(team), edge
