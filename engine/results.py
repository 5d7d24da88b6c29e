"""A game's results so far."""

from typing_extensions import TypedDict

from engine.standings import Standings
from engine.state import Game, Given, Phase, Points


class TeamResult(TypedDict):
    name: str
    score: Points
    rank: int


class AnswerResult(TypedDict):
    team: str
    question: str
    given: Given
    points: Points


class Results(TypedDict):
    finished: bool
    teams: list[TeamResult]
    answers: list[AnswerResult]


def results(game: Game) -> Results:
    standings, teams = Standings(game), game.ledger.teams
    return Results(
        finished=game.play.phase is Phase.FINISHED,
        teams=[
            TeamResult(name=teams[team].name, score=game.score(team), rank=standings.rank(team))
            for team in standings.teams
        ],
        answers=[
            AnswerResult(
                team=teams[team].name,
                question=ask.question.text,
                given=answer.given,
                points=game.won(ask, team),
            )
            for ask in game.ledger.asks
            for team, answer in ask.answers.items()
            if team not in game.play.removed
        ],
    )
