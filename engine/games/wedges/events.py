"""The outcomes of Six Wedges."""

from dataclasses import replace

from engine.cards import Draw
from engine.desk import Group, Groups
from engine.games.wedges.board import Board, Colour, Path
from engine.games.wedges.cards import Box
from engine.games.wedges.state import (
    Mark,
    RollOff,
    Turn,
    WedgesGame,
    WedgesOptions,
    WedgesPlay,
)
from engine.log import Event, QuietEvent, Setup
from engine.questions import Question
from engine.state import TeamId


class WedgesSetup(Setup, tag="wedges.setup.1"):
    seed: int
    options: WedgesOptions
    board: Board
    box: Box
    tie_breakers: tuple[Question, ...]

    def open(self) -> WedgesGame:
        return WedgesGame(
            seed=self.seed,
            options=self.options,
            play=WedgesPlay(),
            board=self.board,
            box=self.box,
            tie_breakers=self.tie_breakers,
        )


class RollOffBegun(Event, tag="wedges.roll_off_begun.1"):
    among: tuple[TeamId, ...] | None

    def apply(self, game: WedgesGame) -> None:
        game.play.roll_off = RollOff(game.play.roll_off.attempt + 1, self.among)


class RolledOff(Event, tag="wedges.rolled_off.1"):
    team: TeamId
    face: int

    def apply(self, game: WedgesGame) -> None:
        roll_off = game.play.roll_off
        game.play.roll_off = replace(roll_off, rolled=roll_off.rolled | {self.team})
        game.play.opening_faces[self.team] = self.face


class TurnBegun(Event, tag="wedges.turn_begun.1"):
    team: TeamId

    def apply(self, game: WedgesGame) -> None:
        game.play.turn = Turn(self.team)
        game.play.votes = {}


class DieRolled(Event, tag="wedges.die_rolled.1"):
    face: int

    def apply(self, game: WedgesGame) -> None:
        game.play.rolls += 1
        game.play.turn = Turn(game.turn.team, self.face, game.now)


class TokenMoved(Event, tag="wedges.token_moved.1"):
    path: Path

    def apply(self, game: WedgesGame) -> None:
        game.play.places[game.pawn_of(game.turn.team)] = self.path[-1]
        game.play.turn = replace(game.turn, path=self.path, moved_ms=game.now)


class Voted(QuietEvent, tag="wedges.voted.1"):
    colour: Colour

    def apply(self, game: WedgesGame) -> None:
        game.play.votes[self.team] = self.colour


class PackUsedUp(Event, tag="wedges.pack_used_up.1"):
    def apply(self, game: WedgesGame) -> None:
        game.used.clear()
        game.times_used_up += 1


class CardDrawn(Event, tag="wedges.card_drawn.1"):
    card: int
    wanted: Colour
    given: Colour

    def apply(self, game: WedgesGame) -> None:
        ask = game.ledger.add_ask(game.box.cards[self.card][self.given])
        game.draws[ask] = Draw(self.card, self.wanted, self.given)
        game.used.add((self.card, self.given))
        game.top_card = (self.card + 1) % len(game.box.cards)


class QuestionTaken(Event, tag="wedges.question_taken.1"):
    ask: int
    for_the_win: bool

    def apply(self, game: WedgesGame) -> None:
        game.play.ask = self.ask
        game.play.rounds[self.ask] = len(game.play.missed) + 1
        colour = game.draws[self.ask].wanted
        game.play.turn = replace(game.turn, colour=colour, for_the_win=self.for_the_win, mark=None)


class TieBreakDrawn(Event, tag="wedges.tie_break_drawn.1"):
    question: int

    def apply(self, game: WedgesGame) -> None:
        game.play.ask = game.ledger.add_ask(game.tie_breakers[self.question])
        game.play.tie_break = True


class Marked(Event, tag="wedges.marked.1"):
    mark: Mark

    def apply(self, game: WedgesGame) -> None:
        game.play.turn = replace(game.turn, mark=self.mark)


class AnswersGrouped(Event, tag="wedges.answers_grouped.1"):
    groups: tuple[Group, ...]
    lacking: tuple[TeamId, ...]

    def apply(self, game: WedgesGame) -> None:
        groups, lacking = Groups(self.groups), frozenset(self.lacking)
        game.play.turn = replace(game.turn, groups=groups, lacking=lacking)


class GroupRuled(Event, tag="wedges.group_ruled.1"):
    group: int
    right: bool

    def apply(self, game: WedgesGame) -> None:
        groups = list(game.turn.groups or ())
        groups[self.group] = replace(groups[self.group], right=self.right, ruled=True)
        game.play.turn = replace(game.turn, groups=Groups(groups))


class WedgeSet(Event, tag="wedges.wedge_set.1"):
    teams: tuple[TeamId, ...]
    colour: Colour
    held: bool

    def apply(self, game: WedgesGame) -> None:
        for team in self.teams:
            others = game.wedges(team) - {self.colour}
            game.play.wedges[team] = others | {self.colour} if self.held else others


class WinnersSet(Event, tag="wedges.winners_set.1"):
    teams: tuple[TeamId, ...]

    def apply(self, game: WedgesGame) -> None:
        game.play.winners = frozenset(self.teams)
