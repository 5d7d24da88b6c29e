"""Race to the Year: the Pot and the tokens. A quiz's year rounds borrow the Pot and the prizes."""

from collections import defaultdict
from math import inf

from tests.second_scorer.rules.answers import field
from tests.second_scorer.rules.marking import distances, nearest
from tests.second_scorer.rules.story import Move

PRIZES = (3, 2, 1)
HIGHWAYMAN_TAKES = 3
MOST_ROLLOVERS = 3


def round_begins(night, at, happening):
    now = night.now
    now.pot += 1
    now.duel = None
    now.rollovers = 0


def lands(night, at, happening):
    now = night.now
    now.mover = happening["team"]
    now.pot += happening["stake"] - 1  # The stake replaces the token that began the round.
    if happening["space"] == "plague":
        lost = _held(night, now.mover) // 2
        now.moves.append(Move(at, now.mover, -lost))
        now.pot += lost


def robs(night, at, happening):
    victim = happening["team"]
    loot = min(HIGHWAYMAN_TAKES, _held(night, victim))
    night.now.moves += [Move(at, victim, -loot), Move(at, night.now.mover, loot)]


def challenges(night, at, happening):
    if night.now.mover not in night.now.removed_at:
        night.now.duel = night.now.mover, happening["team"]


def rollover(night, at, happening):
    night.now.pot += 1
    night.now.rollovers += 1


def revealed(night, at, happening):
    now, q = night.now, happening["question"]
    how_far = distances(night.questions[q], field(night, q))
    closest = nearest(how_far)
    if not closest:
        return  # Y16: the Pot stays, and a Duel waits for the fresh card.
    if night.setup["crowd"]:
        # The Duel goes first, because its stake leaves out this clue's prizes.
        _settle_duel(night, at, q, how_far)
        now.played_for[q] = now.pot
        now.pot %= len(closest)
    elif len(closest) == 1:
        _settle_duel(night, at, q, how_far)
        winner = closest[0]
        now.moves.append(Move(at, winner, now.pot * (2 if how_far[winner] == 0 else 1), q))
        now.pot = 0
    elif now.rollovers >= MOST_ROLLOVERS:
        share, now.pot = divmod(now.pot, len(closest))
        now.moves += [Move(at, team, share, q) for team in closest]
        now.duel = None


def _settle_duel(night, at, q, how_far):
    duel, night.now.duel = night.now.duel, None
    if duel is None:
        return
    (near, winner), (far, loser) = sorted((how_far.get(row, inf), row) for row in duel)
    if near < far:
        stake = _held(night, loser, before=at) // 2
        night.now.moves += [Move(at, loser, -stake, q), Move(at, winner, stake, q)]


def prizes(night, q):
    """YC2, from the answers and the teams as they now stand."""
    if night.now.void.get(q):
        return {}
    how_far = distances(night.questions[q], field(night, q))
    prize_at = dict(zip(sorted(set(how_far.values())), PRIZES, strict=False))
    won = {team: prize_at.get(far, 0) * (2 if far == 0 else 1) for team, far in how_far.items()}
    closest = nearest(how_far)
    for team in closest:
        won[team] += night.now.played_for.get(q, 0) // len(closest)
    return won


def _ledgers(night):
    """Everything that each team in play has won or lost."""
    ledgers = {team: night.moves_of(rows) for team, rows in night.in_play().items()}
    if night.setup["crowd"]:
        for q, reveal in night.now.reveals.items():
            for team, won in prizes(night, q).items():
                if team in ledgers:
                    ledgers[team].append(Move(reveal.at, team, won, q))
    return ledgers


def _balance(ledger):
    # One happening is one moment, so that a payment between two merged rows cancels out.
    changes = defaultdict(int)
    for move in ledger:
        changes[move.at] += move.amount
    held = 0
    for at in sorted(changes):
        held = max(0, held + changes[at])  # A team never owes: the bank made up the rest.
    return held


def _held(night, team, before=inf):
    return _balance(move for move in _ledgers(night)[team] if move.at < before)


def standings(night):
    scores, points = {}, defaultdict(int)
    for team, ledger in _ledgers(night).items():
        scores[team] = _balance(ledger)
        for move in ledger:
            if move.question is not None:
                points[move.question, team] += move.amount
    return {"scores": scores, "points": points, "ranked_by": scores}
