"""From the reveal onwards: the verdict, the wedge, whose turn is next and how the game ends."""

from dataclasses import replace
from typing import Literal

from engine.asking import enter, finish, show_answer
from engine.desk import mark_one
from engine.events import MissesCounted, PointsAwarded, ReaderChanged, TeamsAsked, TieNarrowed
from engine.games.wedges import crowd, moving, roll_off
from engine.games.wedges.board import Colour
from engine.games.wedges.drawing import read_question
from engine.games.wedges.events import Marked, TieBreakDrawn, WedgeSet, WinnersSet
from engine.games.wedges.state import Mark, WedgesGame
from engine.log import Events
from engine.nearness import distances
from engine.refusals import Refused
from engine.standings import leaders
from engine.state import Phase, Seat, TeamId

Sequel = Literal["roll_again", "next_turn", "tie_break", "finish"]


def is_spoken(game: WedgesGame) -> bool:
    return game.options.spoken and not game.play.tie_break and not game.crowd


def reader_marks(game: WedgesGame) -> bool:
    """W12: the Reader marks a spoken answer, unless that would be its own."""
    return is_spoken(game) and game.reader != game.turn.team


def markers_mark(game: WedgesGame) -> Mark:
    """W12: the marker leaves to a person what it is unsure of, and whatever was spoken."""
    answer, question = game.ask.answers.get(game.turn.team), game.ask.question
    if answer is None:
        return Mark(None if is_spoken(game) else False, False, "marker")
    return Mark(*mark_one(question, answer.given, game.options.strictness), "marker")


def settle(game: WedgesGame) -> Events:
    if game.play.tie_break:
        yield TieNarrowed(_nearest(game))
    elif game.crowd:
        yield from crowd.settle(game)
    else:
        yield from _award(game, markers_mark(game))


def rule(game: WedgesGame, seat: Seat, right: bool) -> Events:
    """W12: a person's verdict, which replaces any that has been given."""
    yield from show_answer(game, seat)
    team, earlier = game.turn.team, game.turn.mark
    if earlier and earlier.right:
        yield PointsAwarded((team,), -1, game.ask.id)
        yield WinnersSet(())
        if earlier.wedge:
            yield WedgeSet((team,), earlier.wedge, held=False)
    yield from _award(game, Mark(right, right, "person"))


def _award(game: WedgesGame, mark: Mark) -> Events:
    """W7: right in a headquarters earns its wedge. W11: right in the hub, with six, wins."""
    team = game.turn.team
    wedge = moving.wedge_at_stake(game) if mark.right else None
    yield Marked(replace(mark, wedge=wedge))
    yield MissesCounted(int(not mark.right), 1)
    if mark.right:
        yield PointsAwarded((team,), 1, game.ask.id)
    if wedge:
        yield WedgeSet((team,), wedge, held=True)
    if mark.right and game.turn.for_the_win:
        yield WinnersSet((team,))


def sequel(game: WedgesGame) -> Sequel:
    """W6: a right answer earns another roll, and a wrong one passes the turn."""
    if game.closing or game.play.tie_break or game.play.winners:
        return _ending(game)
    return "roll_again" if game.turn.mark and game.turn.mark.right else "next_turn"


def _ending(game: WedgesGame) -> Sequel:
    """W13: teams level at the top play one nearest-year question."""
    level = len(leaders(game)) > 1 and not game.play.tie_break
    return "tie_break" if level and game.tie_breakers else "finish"


def next_to_play(game: WedgesGame) -> TeamId:
    return crowd.next_to_steer(game) if game.crowd else game.left_of(game.turn.team)


def next_turn(game: WedgesGame) -> Events:
    yield from moving.begin_turn(game, next_to_play(game))


def tie_break(game: WedgesGame) -> Events:
    played = len(game.ledger.asks) - len(game.draws)
    yield from enter(game, Phase.READING)
    yield TeamsAsked(leaders(game))
    yield TieBreakDrawn(played % len(game.tie_breakers))


def _nearest(game: WedgesGame) -> tuple[TeamId, ...]:
    found = distances(game)
    return tuple(team for team, off in found.items() if off == min(found.values()))


SEQUELS = {
    "roll_again": moving.roll,
    "next_turn": next_turn,
    "tie_break": tie_break,
    "finish": finish,
}


def swap(game: WedgesGame) -> Events:
    if game.play.tie_break:
        yield from tie_break(game)
    else:
        assert game.turn.colour
        yield from read_question(game, game.turn.colour)


def skip(game: WedgesGame) -> Events:
    """The question is dropped, and the turn passes as after a wrong answer."""
    yield from SEQUELS[_ending(game) if game.closing or game.play.tie_break else "next_turn"](game)


def at_finishing_time(game: WedgesGame) -> Events:
    """A5: with no question under way, the standings decide at once."""
    if game.play.phase in (Phase.ROLLING, Phase.CHOOSING):
        yield from SEQUELS[_ending(game)](game)


def after_removal(game: WedgesGame, team: TeamId) -> Events:
    """A7: a removed team's turn passes to the left, and no team is left reading to itself."""
    if game.play.tie_break:
        return
    if game.play.turn is None:
        yield from roll_off.decide(game)
    elif game.crowd and game.play.phase not in (Phase.ROLLING, Phase.CHOOSING):
        # The question is everyone's, whoever steered to it.
        return
    elif team == game.turn.team:
        yield WinnersSet(())
        yield from skip(game)
    elif game.reader == game.turn.team:
        yield ReaderChanged(game.right_of(game.turn.team))


def adjust(game: WedgesGame, team: TeamId, by: int) -> Events:
    """Changes the count of right answers. Wedges have an action of their own."""
    if game.points(team) + by < 0:
        raise Refused("below_zero", held=int(game.points(team)))
    yield PointsAwarded((team,), by, None)


def set_wedge(_game: WedgesGame, team: TeamId, colour: Colour, held: bool) -> Events:
    yield WedgeSet((team,), colour, held)


def hand_over(game: WedgesGame, team: TeamId, into: TeamId) -> Events:
    points = game.points(team)
    yield PointsAwarded((team,), -points, None)
    yield PointsAwarded((into,), points, None)
    for colour in sorted(game.wedges(team)):
        yield WedgeSet((into,), colour, held=True)
