"""Six Wedges: right answers, wedges and the win in the hub."""

from tests.second_scorer.rules.marking import marked

ALL_WEDGES = 6


def turn_begins(night, at, happening):
    night.now.for_the_game = None


def revealed(night, at, happening):
    now, q = night.now, happening["question"]
    now.headquarters[q] = happening["wedge"]
    now.for_the_game = q if happening["for_the_game"] else None
    if not night.setup["crowd"]:
        now.verdicts[q] = any(mark.credit == 1 for _, mark in marked(night, q).values())


def verdict(night, at, happening):
    night.now.verdicts[happening["question"]] = happening["right"]


def wedge(night, at, happening):
    if happening["held"]:
        night.now.given_at[happening["team"], happening["colour"]] = at
        return
    for row in night.rows_with(happening["team"]):
        night.now.taken_at[row, happening["colour"]] = at


def _right_rows(night, q):
    """The rows that a question's right answers belong to."""
    if night.now.void.get(q):
        return []
    if night.setup["crowd"]:
        return [answer.row for answer, mark in marked(night, q).values() if mark.credit == 1]
    return night.now.reveals[q].asked if night.now.verdicts[q] else []


def standings(night):
    now, teams = night.now, night.in_play()
    right = {team: sum(m.amount for m in night.moves_of(rows)) for team, rows in teams.items()}
    points = {}
    gains = [(row, colour, at) for (row, colour), at in now.given_at.items()]
    for q, reveal in now.reveals.items():
        for row in _right_rows(night, q):
            team = night.team_of(row)
            if team in teams:
                points[q, team] = 1
                right[team] += 1
            if now.headquarters[q] is not None:
                gains.append((row, now.headquarters[q], reveal.at))

    held = {team: set() for team in teams}
    for row, colour, at in gains:
        team = night.team_of(row)
        if team in teams and at > now.taken_at.get((row, colour), -1):
            held[team].add(colour)

    scores = {team: len(held[team]) for team in teams}
    won = {t: scores[t] == ALL_WEDGES and (now.for_the_game, t) in points for t in teams}
    return {
        "scores": scores,
        "points": points,
        "ranked_by": {team: (won[team], scores[team], right[team]) for team in teams},
        "right_answers": right,
        "wedges": held,
    }
