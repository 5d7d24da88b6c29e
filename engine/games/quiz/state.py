"""What a quiz knows. It extends the year game, whose crowd rounds it can hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.desk import Groups
from engine.games.quiz.running_order import QuizOptions, QuizRound
from engine.games.years.state import YearsGame, YearsPlay
from engine.questions import Question
from engine.state import MOST_TEAMS, Ask, Phase, Points, TeamId

# The phases of a year round that the year game runs.
_YEAR_GAME = frozenset(Phase) - {Phase.LOBBY, Phase.INTRO, Phase.STANDINGS, Phase.FINISHED}


@dataclass
class QuizPlay(YearsPlay):
    # The place in the running order, which is past its end for tie-breaks; and in the round.
    at: int = 0
    index: int = 0
    handed_in: frozenset[TeamId] = frozenset()
    groups: dict[int, Groups] = field(default_factory=dict)
    # Asks that count, with their place in the running order.
    counted: dict[int, int] = field(default_factory=dict)
    void: frozenset[int] = frozenset()
    # What a year clue paid, before any joker.
    prizes: dict[int, Mapping[TeamId, Points]] = field(default_factory=dict)
    paper_totals: dict[tuple[int, TeamId], Points] = field(default_factory=dict)
    tie_breaks: dict[TeamId, tuple[float, ...]] = field(default_factory=dict)


@dataclass(kw_only=True)
class QuizGame(YearsGame):
    format = "quiz"
    table_seats = MOST_TEAMS

    options: QuizOptions
    play: QuizPlay
    running_order: tuple[QuizRound, ...]
    tie_breakers: tuple[Question, ...]
    # These belong to the ledger.
    slots: dict[tuple[int, int], int] = field(default_factory=dict)
    jokers: dict[TeamId, int] = field(default_factory=dict)
    wagers: dict[tuple[int, TeamId], int] = field(default_factory=dict)
    break_ends_ms: int = 0
    clip_started_ms: int | None = None
    on_desk: int | None = None

    @property
    def crowd(self) -> bool:
        return True

    @property
    def standings_hidden(self) -> bool:
        """Q8. After the last round they wait for the finish."""
        if self.play.phase is Phase.FINISHED:
            return False
        return self.options.hide_standings or self.current is None

    @property
    def current(self) -> QuizRound | None:
        at = self.play.at
        return self.running_order[at] if at < len(self.running_order) else None

    @property
    def in_year_round(self) -> bool:
        current = self.current
        return current is not None and current.kind == "years" and self.play.phase in _YEAR_GAME

    @property
    def crowd_rounds(self) -> int:
        return self.current.length if self.current else 0

    @property
    def results_round(self) -> int:
        return self.number_of(self.play.at)

    def number_of(self, at: int) -> int:
        """Rounds count from 1, and breaks do not count."""
        return sum(each.kind != "break" for each in self.running_order[: at + 1])

    @property
    def on_sheet(self) -> list[int]:
        slots = ((self.play.at, index) for index in range(self.crowd_rounds))
        return [self.slots[slot] for slot in slots if slot in self.slots]

    def has_begun(self, at: int) -> bool:
        """Undo can return to a round's start, but its questions have still been seen."""
        return (at, 0) in self.slots

    def times(self, at: int, team: TeamId) -> int:
        """Q5: a joker doubles its round."""
        return 2 if self.jokers.get(team) == at else 1

    def round_totals(self) -> Mapping[tuple[int, TeamId], Points]:
        return {
            (self.number_of(at), team): total * self.times(at, team)
            for (at, team), total in self.play.paper_totals.items()
        }

    def verdict_on(self, ask: Ask, team: TeamId) -> bool | None:
        groups = None if ask.question.parts else self.play.groups.get(ask.id)
        return next((group.right for group in groups.of(team)), None) if groups else None

    def merit(self, team: TeamId) -> tuple[float, ...]:
        return self.score(team), *self.play.tie_breaks.get(team, ())
