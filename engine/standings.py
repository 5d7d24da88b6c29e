"""Who is ahead. Equal teams share a rank."""

from bisect import bisect_right
from heapq import nlargest

from engine.state import Game, TeamId


class Standings:
    def __init__(self, game: Game) -> None:
        self._game = game
        merits = {team: game.merit(team) for team in game.teams}
        self.teams = sorted(merits, key=merits.__getitem__, reverse=True)
        self._merits = [merits[team] for team in reversed(self.teams)]
        ranks = {merit: len(merits) - at for at, merit in enumerate(self._merits)}
        self._ranks = {team: ranks[merit] for team, merit in merits.items()}

    def rank(self, team: TeamId) -> int:
        """Also places a team that has joined since these standings were drawn up."""
        return self._ranks.get(team) or (
            1 + len(self._merits) - bisect_right(self._merits, self._game.merit(team))
        )


TOP = 10


def top_ten(game: Game) -> list[TeamId]:
    return nlargest(TOP, game.teams, key=game.merit)


def leaders(game: Game) -> tuple[TeamId, ...]:
    best = max(map(game.merit, game.teams))
    return tuple(team for team in game.teams if game.merit(team) == best)
