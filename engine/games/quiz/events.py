"""The outcomes of a quiz."""

from engine.desk import Group, Groups
from engine.games.quiz.running_order import QuizOptions, QuizRound
from engine.games.quiz.state import QuizGame, QuizPlay
from engine.games.years.board import Board
from engine.games.years.cards import Card
from engine.log import Event, QuietEvent, Setup
from engine.questions import Question
from engine.state import Answer, Given, Points, TeamId


class QuizSetup(Setup, tag="quiz.setup.1"):
    seed: int
    options: QuizOptions
    running_order: tuple[QuizRound, ...]
    tie_breakers: tuple[Question, ...]
    board: Board
    deck: tuple[Card, ...]

    def open(self) -> QuizGame:
        return QuizGame(play=QuizPlay(), **vars(self))


class Reached(Event, tag="quiz.reached.1"):
    at: int

    def apply(self, game: QuizGame) -> None:
        game.play.at, game.play.index, game.play.handed_in = self.at, 0, frozenset()


class QuestionPut(Event, tag="quiz.question_put.1"):
    index: int

    def apply(self, game: QuizGame) -> None:
        slot = game.play.at, self.index
        if slot not in game.slots:
            questions = game.current.questions if game.current else game.tie_breakers
            game.slots[slot] = game.ledger.add_ask(questions[self.index])
        game.play.index, game.play.ask = self.index, game.slots[slot]
        game.clip_started_ms = game.on_desk = None


class Written(QuietEvent, tag="quiz.written.1"):
    ask: int
    given: Given

    def apply(self, game: QuizGame) -> None:
        game.ledger.add_answer(self.ask, self.team, Answer(self.given, game.now))


class HandedIn(QuietEvent, tag="quiz.handed_in.1"):
    def apply(self, game: QuizGame) -> None:
        game.play.handed_in |= {self.team}


class JokerSet(QuietEvent, tag="quiz.joker_set.1"):
    at: int | None

    def apply(self, game: QuizGame) -> None:
        game.jokers.pop(self.team, None)
        if self.at is not None:
            game.jokers[self.team] = self.at


class Wagered(QuietEvent, tag="quiz.wagered.1"):
    stake: int

    def apply(self, game: QuizGame) -> None:
        game.wagers[game.play.at, self.team] = self.stake


class Marked(Event, tag="quiz.marked.1"):
    ask: int
    groups: tuple[Group, ...]

    def apply(self, game: QuizGame) -> None:
        game.play.groups[self.ask] = Groups(self.groups)


class Counted(Event, tag="quiz.counted.1"):
    """The question just revealed is part of its round's score."""

    prizes: dict[TeamId, Points] | None

    def apply(self, game: QuizGame) -> None:
        game.play.counted[game.ask.id] = game.play.at
        game.play.rounds[game.ask.id] = game.results_round
        if self.prizes is not None:
            game.play.prizes[game.ask.id] = self.prizes


class Rescored(Event, tag="quiz.rescored.1"):
    ask: int | None
    changes: dict[TeamId, Points]
    missed: tuple[int, int] | None = None

    def apply(self, game: QuizGame) -> None:
        game.play.award(self.changes, self.ask)
        if self.ask is not None and self.missed:
            game.play.missed[self.ask] = self.missed


class Voided(Event, tag="quiz.voided.1"):
    ask: int
    void: bool

    def apply(self, game: QuizGame) -> None:
        others = game.play.void - {self.ask}
        game.play.void = others | {self.ask} if self.void else others


class TotalEntered(Event, tag="quiz.total_entered.1"):
    at: int
    team: TeamId
    total: Points | None

    def apply(self, game: QuizGame) -> None:
        game.play.paper_totals.pop((self.at, self.team), None)
        if self.total is not None:
            game.play.paper_totals[self.at, self.team] = self.total


class TieBroken(Event, tag="quiz.tie_broken.1"):
    # Greater is nearer.
    nearness: dict[TeamId, float]

    def apply(self, game: QuizGame) -> None:
        for team, nearness in self.nearness.items():
            game.play.tie_breaks[team] = (*game.play.tie_breaks.get(team, ()), nearness)


class BreakSet(Event, tag="quiz.break_set.1"):
    ends_ms: int

    def apply(self, game: QuizGame) -> None:
        game.break_ends_ms = self.ends_ms


class ClipSet(Event, tag="quiz.clip_set.1"):
    playing: bool

    def apply(self, game: QuizGame) -> None:
        game.clip_started_ms = game.now if self.playing else None


class DeskOpened(Event, tag="quiz.desk_opened.1"):
    question: int | None

    def apply(self, game: QuizGame) -> None:
        game.on_desk = self.question
