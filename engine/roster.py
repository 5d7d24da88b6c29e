"""What the host can do to the teams: add, seat, remove, merge and restore them (A3, A7)."""

from dataclasses import replace
from functools import partial

from engine import events, teams
from engine.actions import ALWAYS, Action, Actions, just
from engine.asking import finish
from engine.characters import hand_out_characters
from engine.fields import ANY_TEAM, Field, team_choices
from engine.format import Format, G
from engine.log import Events
from engine.refusals import Refused
from engine.state import ASKING, LEAST_TEAMS, Game, Phase, TeamId


def actions(rules: Format[G], game: G) -> Actions:
    place = Field("place", "number", bounds=(1, max(1, game.team_count)))
    yield Action("add_team", ALWAYS, teams.add_team, (teams.NAME,))
    yield Action("seat_team", ALWAYS, _seat_team, (ANY_TEAM, place))
    yield Action("set_reader", ALWAYS, just(events.ReaderChanged), (ANY_TEAM,), undoable=True)
    yield Action("remove_team", ALWAYS, partial(_remove_team, rules), (ANY_TEAM,), undoable=True)
    junk = (Field("teams", "teams"), Field("lock", "flag", default=False))
    yield Action("remove_teams", ALWAYS, partial(_remove_teams, rules), junk, undoable=True)
    both = (ANY_TEAM, Field("into", "team"))
    yield Action("merge_team", ALWAYS, partial(_merge, rules), both, undoable=True)
    name = replace(teams.NAME, default=None)
    yield Action("approve_name", ALWAYS, teams.approve_name, (ANY_TEAM, name))
    given = (ANY_TEAM, Field("given", "flag"))
    yield Action("set_extra_time", ALWAYS, just(events.ExtraTimeGiven), given)
    if game.play.removed:
        removed = Field("team", "team", team_choices(game, sorted(game.play.removed)))
        yield Action("restore_team", ALWAYS, _restore, (removed,), undoable=True)


def _seat_team(game: Game, team: TeamId, place: int) -> Events:
    """Places count the teams in play, from 1."""
    yield events.TeamSeated(team, game.ledger.seating.index(game.teams[place - 1]))


def _remove_team(rules: Format[G], game: G, team: TeamId) -> Events:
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
    if game.team_count < LEAST_TEAMS:
        yield from finish(game)
        return
    for team in removed:
        yield from rules.after_removal(game, team)


def _merge(rules: Format[G], game: G, team: TeamId, into: TeamId) -> Events:
    """One team takes in another's phones and score, and its open answer if it has none."""
    if team == into:
        raise Refused("bad_value", field="into")
    late = max(team, into)
    if (start := _late_start(game, late)) > 0:
        yield from rules.adjust(game, late, -start)
    yield from rules.hand_over(game, team, into)
    yield events.PhonesLent(team, tuple(game.ledger.teams[team].phones))
    yield from teams.move_phones(game, game.ledger.lent[team], into)
    if game.play.phase in ASKING and not game.ask.revealed:
        answers = game.ask.answers
        if team in answers and into not in answers:
            yield events.Answered(into, answers[team].given)
    yield from _remove_team(rules, game, team)


def _late_start(game: Game, late: TeamId) -> int:
    """What the later of two merging teams was given, unless an earlier merge has taken it off."""
    taken_in = (phone for team, lent in game.ledger.lent.items() if team < late for phone in lent)
    if late in map(game.ledger.by_phone.get, taken_in):
        return 0
    return min(game.ledger.teams[late].grant, int(game.points(late)))


def _restore(game: Game, team: TeamId) -> Events:
    teams.check_room(game)
    yield events.TeamRestored(team)
    yield from teams.return_lent_phones(game)
    if game.play.phase is not Phase.LOBBY:
        yield from hand_out_characters(game)
