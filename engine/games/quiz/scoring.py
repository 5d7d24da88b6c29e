"""What answers are worth. Any change re-scores its question, so that the totals follow."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from engine.desk import Group, group_answers
from engine.events import PointsAwarded
from engine.fields import answer_field
from engine.games.quiz import events
from engine.games.quiz.state import QuizGame
from engine.log import Events
from engine.nearness import distances
from engine.refusals import Refused
from engine.state import Given, Points, TeamId

Credit = Literal["right", "half", "wrong"]

_FASTEST = 3
USUAL_STAKE = 1


def mark(game: QuizGame, ask: int) -> Events:
    """Group and mark a question's answers. The host's earlier rulings stand."""
    earlier = game.play.groups.get(ask, ())
    ruled = {(group.part, group.teams[0]): group for group in earlier if group.ruled}

    def keep_ruling(group: Group) -> Group:
        for team in group.teams:
            if (old := ruled.get((group.part, team))) and old.given == group.given:
                return replace(group, right=old.right, half=old.half, ruled=True)
        return group

    # A removed team may be restored, and must then find its points.
    groups = group_answers(game, game.ledger.asks[ask], game.options.strictness, with_removed=True)
    yield events.Marked(ask, tuple(map(keep_ruling, groups)))


def shares(game: QuizGame, ask: int) -> dict[TeamId, float]:
    """How much of the question each team has right, from 0 to 1."""
    parts = len(game.ledger.asks[ask].question.parts) or 1
    credit: Counter[TeamId] = Counter()
    for group in game.play.groups.get(ask, ()):
        credit.update(dict.fromkeys(group.teams, (1 if group.half else 2) * bool(group.right)))
    return {team: halves / 2 / parts for team, halves in credit.items() if halves}


def _worth(game: QuizGame, ask: int, at: int) -> dict[TeamId, Points]:
    """A question's points for each team, before jokers."""
    round_, asked = game.running_order[at], game.ledger.asks[ask]
    if ask in game.play.void or round_.scoring == "practice":
        return {}
    if ask in game.play.prizes:
        return dict(game.play.prizes[ask])
    parts = shares(game, ask)
    worth = {team: share * asked.question.points for team, share in parts.items()}
    if round_.scoring == "wager":
        # A team wins its stake times what it earned, and loses its stake for a wrong answer.
        return {
            team: game.wagers.get((at, team), USUAL_STAKE) * worth.get(team, -1)
            for team in asked.answers
            if team in worth or share_of(game, ask, team) is not None
        }
    if game.options.speed_points and round_.kind == "questions":
        right = [team for team in parts if parts[team] == 1 and team not in game.ledger.on_paper]
        for team in sorted(right, key=lambda team: asked.answers[team].at_ms)[:_FASTEST]:
            worth[team] += 1
    return worth


def share_of(game: QuizGame, ask: int, team: TeamId) -> float | None:
    """One team's share, or None while the host has yet to rule on it."""
    own = game.play.groups[ask].of(team)
    if any(group.right is None for group in own):
        return None
    parts = len(game.ledger.asks[ask].question.parts) or 1
    return sum(0.5 if group.half else 1 for group in own if group.right) / parts


def rescore(game: QuizGame, ask: int) -> Events:
    if (at := game.play.counted.get(ask)) is None:
        return
    due = {
        team: points * game.times(at, team)
        for team, points in _worth(game, ask, at).items()
        if (at, team) not in game.play.paper_totals
    }
    paid = game.play.points.get(ask, {})
    changes = {team: due.get(team, 0) - paid.get(team, 0) for team in sorted({*due, *paid})}
    answered = len(game.ledger.asks[ask].answers)
    missed = None if ask in game.play.prizes else (answered - len(shares(game, ask)), answered)
    yield events.Rescored(ask, {team: by for team, by in changes.items() if by}, missed)


def settle(game: QuizGame) -> Events:
    yield from mark(game, game.ask.id)
    yield events.Counted(None)
    yield from rescore(game, game.ask.id)


def rule(game: QuizGame, question: int, group: int, credit: Credit) -> Events:
    """Q6: the host's verdict, for everyone who gave that answer, at any later time."""
    groups = list(game.play.groups.get(question, ()))
    if group >= len(groups):
        raise Refused("bad_value", field="group")
    groups[group] = replace(
        groups[group], right=credit != "wrong", half=credit == "half", ruled=True
    )
    yield events.Marked(question, tuple(groups))
    yield from rescore(game, question)


def undecided(game: QuizGame, asks: list[int]) -> list[tuple[int, int]]:
    marked = ((ask, game.play.groups.get(ask, ())) for ask in asks if ask not in game.play.void)
    return [(ask, at) for ask, groups in marked for at, it in enumerate(groups) if it.right is None]


def take_suggestions(game: QuizGame, asks: list[int]) -> Events:
    for ask, at in undecided(game, asks):
        yield from rule(game, ask, at, "right" if game.play.groups[ask][at].suggested else "wrong")


def void(game: QuizGame, question: int, void: bool) -> Events:
    yield events.Voided(question, void)
    yield from rescore(game, question)


def enter_answer(game: QuizGame, question: int, team: TeamId, value: object) -> Events:
    """Q7: a paper team's answer, which may come in long after the reveal."""
    field = answer_field(game.ledger.asks[question].question)
    yield from _write_in(game, question, team, field.read_answer(game, value))


def _write_in(game: QuizGame, question: int, team: TeamId, given: Given) -> Events:
    yield events.Written(team, question, given)
    if question in game.play.groups:
        yield from mark(game, question)
        yield from rescore(game, question)


def enter_total(game: QuizGame, round: int, team: TeamId, total: Points | None) -> Events:
    """Q7: a round's total, which takes the place of that team's answers to it."""
    before = game.play.paper_totals.get((round, team), 0)
    yield events.TotalEntered(round, team, total)
    yield events.Rescored(None, {team: ((total or 0) - before) * game.times(round, team)})
    for ask in [ask for ask, at in game.play.counted.items() if at == round]:
        yield from rescore(game, ask)


def break_tie(game: QuizGame) -> Events:
    """Q9: the tied teams are put in order of nearness, and one that gave nothing is last."""
    off = distances(game)
    last = max(off.values(), default=0) + 1
    yield events.TieBroken({team: -off.get(team, last) for team in sorted(game.play.asked or ())})


def adjust(_game: QuizGame, team: TeamId, by: int) -> Events:
    yield PointsAwarded((team,), by, None)


def hand_over(game: QuizGame, team: TeamId, into: TeamId) -> Events:
    yield events.Rescored(None, {team: -game.points(team), into: game.points(team)})
    if game.current and game.current.kind == "sheet":
        # A sheet earns nothing until it is revealed, so it is the answers that must move.
        for ask in [game.ledger.asks[each] for each in game.on_sheet]:
            if not ask.revealed and team in ask.answers and into not in ask.answers:
                yield from _write_in(game, ask.id, into, ask.answers[team].given)


def play_joker(game: QuizGame, team: TeamId, played: bool) -> Events:
    """Q5: one joker a team. It can be taken back until the round starts."""
    at = game.play.at
    if game.jokers.get(team, at) != at or (at, team) in game.play.paper_totals:
        raise Refused("not_now")
    yield events.JokerSet(team, at if played else None)
