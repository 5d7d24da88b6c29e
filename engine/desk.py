"""The marking desk: like answers are marked together, and unsure ones wait for the host."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import get_args

from typing_extensions import TypedDict

from engine.badge import Badge, badge
from engine.fields import Field, one_of
from engine.marking import Verdict
from engine.marking.judgement import Strictness, judge, same_answer_key
from engine.nearness import distance
from engine.questions import Question
from engine.state import Ask, Game, Given, TeamId

STRICTNESS = Field("strictness", "choice", one_of(get_args(Strictness)))
_MOST_IN_SPLIT = 4
_MOST_ENTRIES = 30
_A_COMMON_ANSWER = 3


@dataclass(frozen=True)
class Group:
    # As the first of its teams wrote it.
    given: Given
    teams: tuple[TeamId, ...]
    # None until the host has ruled on an answer that the marker was unsure of.
    right: bool | None
    suggested: bool
    part: int = 0
    half: bool = False
    ruled: bool = False


class Groups(tuple[Group, ...]):
    """A question's groups, which each phone looks itself up in."""

    def of(self, team: TeamId) -> Sequence[Group]:
        return self._by_team.get(team, ())

    @cached_property
    def _by_team(self) -> dict[TeamId, tuple[Group, ...]]:
        found: dict[TeamId, tuple[Group, ...]] = {}
        for group in self:
            alone = (group,)
            found.update({team: found.get(team, ()) + alone for team in group.teams})
        return found


def mark_one(question: Question, given: Given, strictness: Strictness) -> tuple[bool | None, bool]:
    """The marker's verdict, which is None if it is unsure, and its suggestion."""
    if question.kind == "text":
        accepted = list(map(str, question.answers))
        found = judge(str(given), accepted, question.refused, strictness=strictness)
        sure = None if found.verdict is Verdict.unsure else found.verdict is Verdict.right
        return sure, found.suggested
    if question.kind == "order":
        right = given == question.answers
    elif question.kind == "choice":
        right = set(given if isinstance(given, tuple) else [given]) == set(question.answers)
    else:
        leeway = 0 if question.tolerance == "nearest" else question.tolerance
        right = distance(question, given) <= leeway
    return right, right


def group_answers(
    game: Game, ask: Ask, strictness: Strictness, *, with_removed: bool = False
) -> tuple[Group, ...]:
    """Unsure groups come first, and then the largest."""
    question = ask.question
    given = {team: answer.given for team, answer in ask.answers.items()}
    if question.tolerance == "nearest":
        in_play = [each for team, each in given.items() if team not in game.play.removed]
        least = min((distance(question, each) for each in in_play), default=0)
        question = replace(question, tolerance=least)
    parts = [replace(question, answers=part.answers, parts=()) for part in question.parts]

    @cache
    def likeness(part: int, piece: Given) -> tuple[Given, bool | None, bool]:
        key = same_answer_key(str(piece)) if question.kind == "text" else piece
        return key, *mark_one(parts[part] if parts else question, piece, strictness)

    alike = defaultdict(list)
    for team in given if with_removed else given.keys() - game.play.removed:
        for part in range(len(parts) or 1):
            if (piece := _piece(question, given[team], part)) != "":
                alike[part, *likeness(part, piece)].append(team)
    groups = []
    for (part, _, right, suggested), teams in alike.items():
        first = _piece(question, given[min(teams)], part)
        groups.append(Group(first, tuple(sorted(teams)), right, suggested, part))
    return tuple(sorted(groups, key=lambda it: (it.right is not None, -len(it.teams), it.teams)))


def _piece(question: Question, given: Given, part: int) -> Given:
    return given[part] if question.parts and isinstance(given, tuple) else given


def ruling(game: Game, ask: int, team: TeamId) -> tuple[Question, str, bool] | None:
    """A marked question, what a team typed for it, and whether that was right."""
    found = game.ledger.asks[ask] if 0 <= ask < len(game.ledger.asks) else None
    if not (found and found.question.kind == "text" and team in found.answers):
        return None
    right = game.verdict_on(found, team)
    return None if right is None else (found.question, str(found.answers[team].given), right)


class Share(TypedDict):
    given: Given
    count: int
    right: bool | None


class DeskEntry(TypedDict):
    team: Badge
    given: Given
    at_ms: int


class DeskGroup(Share):
    part: int
    half: bool
    suggested: bool
    ruled: bool
    entries: list[DeskEntry]


def _is_fit_to_show(typed: Group) -> bool:
    """A host must be able to rule on one table's rude answer without putting it on the wall."""
    return len(typed.teams) >= _A_COMMON_ANSWER if typed.ruled else bool(typed.right)


def split(question: Question, groups: Sequence[Group]) -> list[Share]:
    """The commonest answers. Typed ones that are right count as one, spelt as the key has it."""
    showable = [each for each in groups if question.kind != "text" or _is_fit_to_show(each)]
    if question.kind == "text" and not question.parts:
        right = (each for each in groups if each.right and not each.half)
        if teams := tuple(team for each in right for team in each.teams):
            others = [each for each in showable if each.half or not each.right]
            showable = [Group(question.answers[0], teams, True, True), *others]
    commonest = sorted(showable, key=lambda group: -len(group.teams))[:_MOST_IN_SPLIT]
    return [Share(given=each.given, count=len(each.teams), right=each.right) for each in commonest]


def desk_groups(game: Game, ask: Ask, groups: Sequence[Group]) -> list[DeskGroup]:
    return [
        DeskGroup(
            given=group.given,
            count=len(group.teams),
            right=group.right,
            part=group.part,
            half=group.half,
            suggested=group.suggested,
            ruled=group.ruled,
            entries=[
                DeskEntry(
                    team=badge(game, team),
                    given=_piece(ask.question, ask.answers[team].given, group.part),
                    at_ms=ask.answers[team].at_ms,
                )
                for team in group.teams[:_MOST_ENTRIES]
            ],
        )
        for group in groups
    ]
