"""Taking a step back, without reopening a question whose answer the room has seen."""

from engine.asking import hold_timer
from engine.characters import hand_out_characters
from engine.events import PhaseBegun, Undone
from engine.log import Events
from engine.play import Phase, Play, Step
from engine.score_events import RecountBegun
from engine.state import Game
from engine.teams import reclaim_names


def undoable(game: Game) -> tuple[int, Step] | None:
    """The step that undo would take back, and how deep it lies."""
    for depth, step in enumerate(reversed(game.steps), start=1):
        if not (step.action in ("turn_timer", "close") and _would_reopen(game, step.before)):
            return depth, step
    return None


def undo(game: Game, depth: int) -> Events:
    merges = game.play.merges
    yield Undone(depth)
    if game.ledger.copies and game.play.merges != merges:
        yield RecountBegun()
    yield from reclaim_names(game)
    if _would_reopen(game, game.play):
        yield PhaseBegun(Phase.CLOSED)
    yield from hold_timer(game, game.now)
    if game.play.phase is not Phase.LOBBY:
        yield from hand_out_characters(game)


def _would_reopen(game: Game, play: Play) -> bool:
    is_open = play.phase in (Phase.READING, Phase.ANSWERING)
    return is_open and play.ask is not None and game.ledger.asks[play.ask].revealed
