"""The asking cycle of every format: read, answer, close, reveal."""

from dataclasses import replace
from functools import partial

from engine.actions import Action, Actions, acts_for, ask_key, duty, prompt_key, timer_key
from engine.events import (
    Answered,
    AnswerRevealed,
    AnswersVetted,
    ExtraTimeBegun,
    PhaseBegun,
    StepBegun,
    TimerSet,
)
from engine.fields import ANY_TEAM, Field, answer_field
from engine.format import Format, G
from engine.log import Events
from engine.options import MOST_SECONDS
from engine.refusals import Refused
from engine.state import ASKING, HOST, Game, Given, Phase, Seat, TeamId
from engine.timer import LAST_CALL_MS, Timer

_MORE_SECONDS = Field("seconds", "number", bounds=(1, MOST_SECONDS), default=15)


def enter(game: Game, phase: Phase) -> Events:
    """Begin a phase. The sand stops where it is, in case the host takes this back."""
    if game.timer and game.timer.running:
        yield TimerSet(game.timer.paused(game.now))
    yield PhaseBegun(phase)


def finish(game: Game) -> Events:
    yield from enter(game, Phase.FINISHED)


def reads_aloud(game: Game, seat: Seat) -> bool:
    """The host may always stand in for the Reader (A6)."""
    return seat == HOST or (not game.options.host_reads and acts_for(game, seat, game.play.reader))


def holds_the_card(game: Game, seat: Seat) -> bool:
    """Any of the Reader's phones may see what it reads, though only the captain's acts."""
    team = game.team_at(seat)
    is_reader = team is not None and team.id == game.play.reader
    return seat == HOST or (is_reader and not game.options.host_reads)


def actions(rules: Format[G], game: G, seat: Seat) -> Actions:
    phase = game.play.phase
    if phase not in ASKING:
        return
    team = game.captained_by(seat)
    field = None if rules.is_spoken(game) else answer_field(game.ask.question)
    if field and phase is Phase.ANSWERING and team is not None and _has_time(game, team):
        yield Action("answer", ask_key(game), partial(answer, team=team), (field,), primary=True)
    if reads_aloud(game, seat):
        if phase is Phase.READING:
            yield duty(game, "turn_timer", turn_timer)
        elif phase is Phase.CLOSED:
            yield duty(game, "reveal", partial(reveal, rules, seat=seat))
        elif seat == HOST:
            yield from _timer_actions(game)
        elif game.waits_for_reader and _everyone_answered(game):
            yield replace(duty(game, "close", close), primary=False)
    if seat == HOST:
        if field and phase is not Phase.READING:
            yield Action("answer_for", ask_key(game), answer, (ANY_TEAM, field))
        if rules.can_swap(game):
            yield Action("swap", prompt_key(game), rules.swap, undoable=True)
        yield Action("skip", prompt_key(game), rules.skip, undoable=True)


def _has_time(game: Game, team: TeamId) -> bool:
    return game.is_asked(team) and (not game.ask.in_extra_time or team in game.ledger.extra_time)


def _timer_actions(game: Game) -> Actions:
    timer = game.timer
    paused = bool(timer and not timer.running)
    # After a restart the space bar must not cut the teams off.
    yield replace(duty(game, "close", close), primary=not paused)
    if paused:
        yield Action("resume", timer_key(game), resume, primary=True)
    elif timer:
        yield Action("pause", ask_key(game), _pause)
    if timer:
        yield Action("add_time", ask_key(game), _add_time, (_MORE_SECONDS,))


def turn_timer(game: Game) -> Events:
    seconds = game.options.seconds and (game.ask.question.seconds or game.options.seconds)
    yield from enter(game, Phase.ANSWERING)
    if game.ask.in_extra_time:
        yield ExtraTimeBegun(on=False)
    yield TimerSet(Timer(seconds * 1000, game.now + seconds * 1000, None) if seconds else None)


def answer(game: Game, team: TeamId, value: Given) -> Events:
    """A2: an answer can be changed, and the last team's first answer hurries the timer."""
    if not game.is_asked(team):
        raise Refused("not_your_turn")
    first = team not in game.ask.answers
    yield Answered(team, value)
    timer = game.timer
    can_hurry = timer and timer.running and timer.left(game.now) > LAST_CALL_MS
    if first and timer and can_hurry and not game.ask.unhurried and _everyone_answered(game):
        yield TimerSet(timer.set_to(LAST_CALL_MS, game.now))


def _everyone_answered(game: Game) -> bool:
    """A team on paper never holds up play: the host can enter its answer until the reveal."""
    answers, asked, on_paper = game.ask.answers, game.play.asked, game.ledger.on_paper
    # Counting first keeps an answer's cost from growing with the room.
    if asked is None and len(answers) < game.team_count - len(on_paper):
        return False
    expected = [team for team in asked or game.teams if game.is_asked(team)]
    return all(team in answers for team in set(expected) - on_paper or expected)


def time_up(game: Game) -> Events:
    """Teams with extra time go on alone, unless they have answered."""
    waiting = filter(game.is_asked, game.ledger.extra_time - game.ask.answers.keys())
    if game.ask.in_extra_time or not any(waiting):
        yield StepBegun("close", None)
        yield from close(game)
    else:
        extra = game.options.extra_seconds * 1000
        yield ExtraTimeBegun(on=True)
        yield TimerSet(Timer(extra, game.now + extra, None))


def _pause(game: Game) -> Events:
    assert game.timer
    yield TimerSet(game.timer.paused(game.now))


def resume(game: Game) -> Events:
    assert game.timer
    yield TimerSet(game.timer.resumed(game.now))


def _add_time(game: Game, seconds: int) -> Events:
    assert game.timer
    yield TimerSet(game.timer.set_to(game.timer.left(game.now) + seconds * 1000, game.now))


def hold_timer(game: Game, as_at: int) -> Events:
    """After a restart, a sleep or an undo the timer is paused, with time to find one's place."""
    if game.timer:
        yield TimerSet(game.timer.paused(as_at).with_breather(as_at))


def close(game: Game) -> Events:
    yield from enter(game, Phase.CLOSED)


def show_answer(game: Game, seat: Seat) -> Events:
    yield from enter(game, Phase.REVEAL)
    yield AnswerRevealed()
    if seat == HOST:
        yield AnswersVetted()


def reveal(rules: Format[G], game: G, seat: Seat) -> Events:
    yield from show_answer(game, seat)
    yield from rules.settle(game)
