"""What the host can do in any format, so as never to be stuck (A3, A5, A7)."""

from dataclasses import replace
from functools import partial
from typing import get_args

from engine import asking, events, teams
from engine.actions import ALWAYS, Action, Actions, Verb, duty, just, undo_key
from engine.asking import enter
from engine.fields import ANY_TEAM, Field, Value, one_of, team_choices
from engine.format import Format, G
from engine.log import Events
from engine.options import MOST_MINUTES, MOST_SECONDS, Language, LateStart, Mode, Names
from engine.refusals import Refused
from engine.state import ASKING, LEAST_TEAMS, Game, Phase, TeamId
from engine.undo import undo, undoable

_BY = Field("by", "number", bounds=(-1000, 1000))
_MINUTES = Field("minutes", "number", bounds=(1, MOST_MINUTES), default=None)
_AT = Field("at_ms", "number", bounds=(1, 2**53), default=None)
_MODE = Field("mode", "choice", one_of(get_args(Mode)), default=None)
_SETTINGS: dict[Verb, Field] = {
    "set_seconds": Field("seconds", "number", bounds=(1, MOST_SECONDS), default=None),
    "set_language": Field("language", "choice", one_of(get_args(Language))),
    "set_locked": Field("locked", "flag"),
    "set_names": Field("names", "choice", one_of(get_args(Names))),
    "set_extra_seconds": Field("extra_seconds", "number", bounds=(1, MOST_SECONDS)),
    "set_host_reads": Field("host_reads", "flag"),
    "set_late_start": Field("late_start", "choice", one_of(get_args(LateStart))),
}


def actions(rules: Format[G], game: G) -> Actions:
    if game.play.phase is Phase.LOBBY and game.team_count >= LEAST_TEAMS:
        yield duty(game, "start", partial(start, rules))
    if game.play.phase is Phase.LOBBY:
        yield Action("set_mode", ALWAYS, set_mode, (_MODE,))
    if found := undoable(game):
        yield Action("undo", undo_key(game), partial(undo, depth=found[0]))
    yield Action("rename_team", ALWAYS, teams.rename, (ANY_TEAM, teams.NAME))
    if game.play.phase is not Phase.LOBBY:
        yield Action("adjust", ALWAYS, rules.adjust, (ANY_TEAM, _BY), undoable=True)
    if game.play.phase is Phase.FINISHED:
        return
    yield from _team_actions(rules, game)
    for verb, field in {**_SETTINGS, **rules.settings}.items():
        yield Action(verb, ALWAYS, change_option, (field,))
    yield Action("set_finish", ALWAYS, set_finish, (_MINUTES, _AT))
    if not game.eyes_front:
        yield Action("eyes_front", ALWAYS, eyes_front)
    yield Action("end_game", ALWAYS, finish, undoable=True)


def _team_actions(rules: Format[G], game: G) -> Actions:
    place = Field("place", "number", bounds=(1, max(1, game.team_count)))
    yield Action("add_team", ALWAYS, teams.add_team, (teams.NAME,))
    yield Action("seat_team", ALWAYS, seat_team, (ANY_TEAM, place))
    yield Action("set_reader", ALWAYS, just(events.ReaderChanged), (ANY_TEAM,), undoable=True)
    yield Action("remove_team", ALWAYS, partial(remove_team, rules), (ANY_TEAM,), undoable=True)
    junk = (Field("teams", "teams"), Field("lock", "flag", default=False))
    yield Action("remove_teams", ALWAYS, partial(remove_teams, rules), junk, undoable=True)
    both = (ANY_TEAM, Field("into", "team"))
    yield Action("merge_team", ALWAYS, partial(merge, rules), both, undoable=True)
    name = replace(teams.NAME, default=None)
    yield Action("approve_name", ALWAYS, teams.approve_name, (ANY_TEAM, name))
    given = (ANY_TEAM, Field("given", "flag"))
    yield Action("set_extra_time", ALWAYS, just(events.ExtraTimeGiven), given)
    if game.play.removed:
        removed = Field("team", "team", team_choices(game, sorted(game.play.removed)))
        yield Action("restore_team", ALWAYS, restore, (removed,), undoable=True)


def first_reader(game: Game) -> TeamId | None:
    """Y2: the host's choice, or else the first team to join."""
    chosen = game.play.reader
    if chosen is not None and chosen not in game.play.removed:
        return chosen
    return min(game.teams, default=None)


def start(rules: Format[G], game: G) -> Events:
    yield events.ModeChosen(game.crowd)
    yield events.ReaderChanged(first_reader(game))
    yield from teams.hand_out_characters(game)
    if game.options.minutes and game.finish_at is None:
        yield from set_finish(game, game.options.minutes)
    yield from rules.start(game)


def set_mode(game: Game, mode: Mode | None) -> Events:
    if mode == "table" and game.team_count > game.table_seats:
        raise Refused("room_full", limit=game.table_seats)
    yield events.OptionChanged("mode", mode)


def eyes_front(game: Game) -> Events:
    """The phones go blank and the sand stops. An answer already on its way still counts."""
    yield events.EyesFront(on=True)
    yield from asking.hold_timer(game, game.now)


def eyes_back(game: Game) -> Events:
    yield events.EyesFront(on=False)
    if game.timer:
        yield from asking.resume(game)


def finish(game: Game) -> Events:
    yield from enter(game, Phase.FINISHED)


def seat_team(game: Game, team: TeamId, place: int) -> Events:
    """Places count the teams in play, from 1."""
    yield events.TeamSeated(team, game.ledger.seating.index(game.teams[place - 1]))


def remove_team(rules: Format[G], game: G, team: TeamId) -> Events:
    yield events.TeamRemoved(team)
    yield from _pass_duties_on(rules, game, [team])


def remove_teams(rules: Format[G], game: G, teams: list[TeamId], lock: bool) -> Events:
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


def merge(rules: Format[G], game: G, team: TeamId, into: TeamId) -> Events:
    """One team takes in another's phones and score, and its open answer if it has none."""
    if team == into:
        raise Refused("bad_value", field="into")
    # The later of the two was given a start, which the team as a whole never needed.
    late = max(team, into)
    if (start := min(game.ledger.teams[late].grant, int(game.points(late)))) > 0:
        yield from rules.adjust(game, late, -start)
    yield from rules.hand_over(game, team, into)
    yield events.PhonesLent(team, tuple(game.ledger.teams[team].phones))
    yield from teams.move_phones(game, game.ledger.lent[team], into)
    if game.play.phase in ASKING and not game.ask.revealed:
        answers = game.ask.answers
        if team in answers and into not in answers:
            yield events.Answered(into, answers[team].given)
    yield from remove_team(rules, game, team)


def restore(game: Game, team: TeamId) -> Events:
    teams.check_room(game)
    yield events.TeamRestored(team)
    yield from teams.return_lent_phones(game)
    if game.play.phase is not Phase.LOBBY:
        yield from teams.hand_out_characters(game)


def change_option(_game: Game, **changed: Value) -> Events:
    for name, value in changed.items():
        yield events.OptionChanged(name, value)


def set_finish(game: Game, minutes: int | None, at_ms: int | None = None) -> Events:
    """So many minutes from now, or at a moment, or with neither, never."""
    if at_ms and at_ms <= game.now:
        raise Refused("bad_value", field="at_ms")
    yield events.FinishSet(game.now + minutes * 60_000 if minutes else at_ms)
