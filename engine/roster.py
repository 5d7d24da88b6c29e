"""What the host can do to the teams: add, seat, remove, merge and restore them (A3, A7)."""

from dataclasses import replace
from functools import partial

from engine import events, teams
from engine.actions import ALWAYS, Action, Actions, just
from engine.asking import finish
from engine.characters import hand_out_characters
from engine.fields import ANY_TEAM, Field, team_choices
from engine.format import Format, G
from engine.ledger import TeamId
from engine.log import Events
from engine.play import Phase
from engine.refusals import Refused
from engine.state import LEAST_TEAMS, Game


def actions(rules: Format[G], game: G) -> Actions:
    # These three change scores, so they stay open after the finish.
    if game.play.phase is not Phase.FINISHED or game.team_count > 1:
        both = (ANY_TEAM, Field("into", "team"))
        yield Action("remove_team", ALWAYS, partial(_remove, rules), (ANY_TEAM,), undoable=True)
        yield Action("merge_team", ALWAYS, partial(_merge, rules), both, undoable=True)
    if game.play.removed:
        removed = Field("team", "team", team_choices(game, sorted(game.play.removed)))
        yield Action("restore_team", ALWAYS, _restore, (removed,), undoable=True)
    if game.play.phase is Phase.FINISHED:
        return
    place = Field("place", "number", bounds=(1, max(1, game.team_count)))
    yield Action("add_team", ALWAYS, teams.add_team, (teams.NAME,))
    yield Action("seat_team", ALWAYS, _seat_team, (ANY_TEAM, place))
    yield Action("set_reader", ALWAYS, just(events.ReaderChanged), (ANY_TEAM,), undoable=True)
    junk = (Field("teams", "teams"), Field("lock", "flag", default=False))
    yield Action("remove_teams", ALWAYS, partial(_remove_teams, rules), junk, undoable=True)
    name = replace(teams.NAME, default=None)
    yield Action("approve_name", ALWAYS, teams.approve_name, (ANY_TEAM, name))
    yield Action("set_extra_time", ALWAYS, _set_extra_time, (ANY_TEAM, Field("given", "flag")))


def end_early(rules: Format[G], game: G) -> Events:
    yield from rules.wind_up(game)
    yield from finish(game)


def _set_extra_time(game: Game, team: TeamId, given: bool) -> Events:
    for row in (team,) if given else game.rows_of(team):
        yield events.ExtraTimeGiven(row, given)


def _seat_team(game: Game, team: TeamId, place: int) -> Events:
    """Places count the teams in play, from 1."""
    yield events.TeamSeated(team, game.ledger.seating.index(game.teams[place - 1]))


def _remove(rules: Format[G], game: G, team: TeamId) -> Events:
    yield events.TeamRemoved(team)
    yield from _pass_duties_on(rules, game, [team])


def _remove_teams(rules: Format[G], game: G, teams: list[TeamId], lock: bool) -> Events:
    """Junk joins go in one step, which one undo takes back."""
    if game.play.phase is not Phase.LOBBY and game.team_count - len(teams) < LEAST_TEAMS:
        raise Refused("bad_value", field="teams")
    if lock:
        yield events.OptionChanged("locked", True)
    yield events.TeamsRemoved(tuple(teams))
    yield from _pass_duties_on(rules, game, teams)


def _pass_duties_on(rules: Format[G], game: G, removed: list[TeamId]) -> Events:
    """A7: a team's score is set aside and its duties pass to the left. One team is no game."""
    if game.play.phase is Phase.LOBBY:
        return
    if game.play.reader in removed:
        yield events.ReaderChanged(game.left_of(game.reader))
    if game.play.phase is Phase.FINISHED:
        return
    if game.team_count < LEAST_TEAMS:
        yield from end_early(rules, game)
        return
    for team in removed:
        yield from rules.after_removal(game, team)


def _merge(rules: Format[G], game: G, team: TeamId, into: TeamId) -> Events:
    """A11: two rows are one team. Nothing is copied or moved, so they can be parted again."""
    if team == into:
        raise Refused("bad_value", field="into")
    yield events.TeamMerged(team, into)
    if game.play.reader == team:
        yield events.ReaderChanged(into)
    yield from _pass_duties_on(rules, game, [team])


def _restore(game: Game, team: TeamId) -> Events:
    teams.check_room(game)
    yield events.TeamRestored(team)
    yield from teams.reclaim_names(game)
    if game.play.phase is not Phase.LOBBY:
        yield from hand_out_characters(game)
