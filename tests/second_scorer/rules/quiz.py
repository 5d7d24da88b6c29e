"""Pub Quiz: points, jokers, wagers, speed points and round totals."""

from tests.second_scorer.rules import years
from tests.second_scorer.rules.answers import is_blank
from tests.second_scorer.rules.marking import exact, marked

SPEED_PLACES = 3


def joker(night, at, happening):
    if happening["played"]:
        night.jokers[happening["team"]] = happening["round"]
        return
    for row in night.rows_with(happening["team"]):
        if night.jokers.get(row) == happening["round"]:
            del night.jokers[row]


def stake(night, at, happening):
    night.stakes[happening["round"], happening["team"]] = at, happening["stake"]


def total(night, at, happening):
    if happening["total"] is not None:
        night.now.totals[happening["round"], happening["team"]] = at, exact(happening["total"])
        return
    for row in night.rows_with(happening["team"]):
        night.now.totals.pop((happening["round"], row), None)


def revealed(night, at, happening):
    r = night.questions[happening["question"]]["round"]
    if r is not None and night.setup["rounds"][r]["kind"] == "years":
        years.revealed(night, at, happening)


def _later(entries, r, rows):
    """The later of the rows' stakes or totals for a round, or None."""
    dated = [entries[r, row] for row in rows if (r, row) in entries]
    return max(dated)[1] if dated else None


def _multiplier(night, r, rows):
    scoring = night.setup["rounds"][r]["scoring"]
    if scoring == "practice":
        return 0
    joker_round = min((night.jokers[row] for row in rows if row in night.jokers), default=None)
    return 2 if scoring == "normal" and joker_round == r else 1


def _earned(night, q):
    """What a question earns each team that takes part, before jokers and totals."""
    question = night.questions[q]
    r = question["round"]
    if r is None or night.now.void.get(q):
        return {}
    its_round = night.setup["rounds"][r]
    if its_round["kind"] == "years":
        return years.prizes(night, q)

    marks = marked(night, q)
    worth = exact(question["points"])
    earned = {team: worth * mark.credit for team, (_, mark) in marks.items() if mark.credit}
    if its_round["scoring"] == "wager":
        teams = night.teams()
        for team, (answer, mark) in marks.items():
            staked = _later(night.stakes, r, teams[team]) or 1
            lost = mark.credit == 0 and not mark.unsure and not is_blank(question, answer.given)
            earned[team] = -staked if lost else earned.get(team, 0) * staked
    elif night.setup["speed_points"] and its_round["kind"] == "questions":
        racers = [(a.at, t) for t, (a, m) in marks.items() if m.credit == 1 and a.by == "phone"]
        for _, team in sorted(racers)[:SPEED_PLACES]:
            earned[team] += 1
    return earned


def standings(night):
    teams = night.in_play()
    scores = {team: sum(m.amount for m in night.moves_of(rows)) for team, rows in teams.items()}
    for r in {r for r, _ in night.now.totals}:
        for team, rows in teams.items():
            scores[team] += (_later(night.now.totals, r, rows) or 0) * _multiplier(night, r, rows)

    points = {}
    for q in night.now.reveals:
        r = night.questions[q]["round"]
        for team, earned in _earned(night, q).items():
            if earned and team in teams and _later(night.now.totals, r, teams[team]) is None:
                points[q, team] = earned * _multiplier(night, r, teams[team])
                scores[team] += points[q, team]
    return {"scores": scores, "points": points, "ranked_by": scores}
