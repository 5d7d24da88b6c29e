"""Ranks, and the tie-breaks that still hold."""

from math import inf

from tests.second_scorer.rules.answers import answer_of
from tests.second_scorer.rules.marking import distance, nearest


def tie_break(night, at, happening):
    night.now.tie_breaks.setdefault(happening["question"], happening["teams"])


def ranks(night, ranked_by):
    levels = _levels(ranked_by, reverse=True)
    for q, rows in night.now.tie_breaks.items():
        played = {night.team_of(row) for row in rows} - night.now.removed_at.keys()
        if played in levels and not night.now.void.get(q):
            i = levels.index(played)
            levels[i : i + 1] = _settle(night, q, played)

    result = {}
    for level in levels:
        result.update(dict.fromkeys(level, len(result) + 1))
    return result


def _levels(values, reverse=False):
    """Sets of teams with equal values, in order of value."""
    order = sorted(set(values.values()), reverse=reverse)
    return [{team for team in values if values[team] == value} for value in order]


def _settle(night, q, tied):
    how_far = {}
    for team in tied:
        answer = answer_of(night, q, night.rows_with(team))
        how_far[team] = inf if answer is None else distance(night.questions[q], answer.given)
    if night.setup["format"] == "quiz":
        return _levels(how_far)
    ahead = set(nearest(how_far))
    return [level for level in (ahead, tied - ahead) if level]
