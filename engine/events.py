"""The events that all formats share."""

from engine.log import Event, QuietEvent, QuietInCrowd
from engine.state import Answer, Character, Game, Given, Phase, Points, Step, Team, TeamId
from engine.timer import Timer


class TeamJoined(QuietEvent, tag="team_joined.1"):
    name: str
    code: str
    grant: int

    def apply(self, game: Game) -> None:
        ledger = game.ledger
        ledger.teams[self.team] = Team(self.team, self.name, self.code, self.grant)
        ledger.seating.append(self.team)
        ledger.on_paper.add(self.team)
        ledger.by_name[self.name.casefold()] = self.team
        ledger.by_code[self.code] = self.team


class PhoneJoined(QuietEvent, tag="phone_joined.1"):
    phone: str

    def apply(self, game: Game) -> None:
        game.ledger.teams[self.team].phones.append(self.phone)
        game.ledger.by_phone[self.phone] = self.team
        game.ledger.on_paper.discard(self.team)


class PhoneLeft(QuietEvent, tag="phone_left.1"):
    phone: str

    def apply(self, game: Game) -> None:
        game.ledger.teams[self.team].phones.remove(self.phone)
        del game.ledger.by_phone[self.phone]
        if not game.ledger.teams[self.team].phones:
            game.ledger.on_paper.add(self.team)


class PhonesLent(Event, tag="phones_lent.1"):
    """The phones that a merge took from a team, and which go back if the team does."""

    team: TeamId
    phones: tuple[str, ...]

    def apply(self, game: Game) -> None:
        game.ledger.lent[self.team] = self.phones


class CaptainChanged(QuietEvent, tag="captain_changed.1"):
    phone: str

    def apply(self, game: Game) -> None:
        phones = game.ledger.teams[self.team].phones
        at = phones.index(self.phone)
        phones[:] = phones[at:] + phones[:at]


class NameWished(QuietEvent, tag="name_wished.1"):
    name: str | None

    def apply(self, game: Game) -> None:
        game.ledger.teams[self.team].wished_name = self.name


class ExtraTimeGiven(QuietEvent, tag="extra_time_given.1"):
    given: bool

    def apply(self, game: Game) -> None:
        teams = game.ledger.extra_time
        (teams.add if self.given else teams.discard)(self.team)


class TeamRenamed(QuietEvent, tag="team_renamed.1"):
    name: str

    def apply(self, game: Game) -> None:
        team = game.ledger.teams[self.team]
        if game.ledger.by_name.get(team.name.casefold()) == self.team:
            del game.ledger.by_name[team.name.casefold()]
        game.ledger.by_name[self.name.casefold()] = self.team
        team.name, team.wished_name = self.name, None


class CharacterPicked(QuietInCrowd, tag="character_picked.1"):
    character: Character

    def apply(self, game: Game) -> None:
        game.ledger.teams[self.team].character = self.character


class TeamSeated(Event, tag="team_seated.1"):
    team: TeamId
    place: int

    def apply(self, game: Game) -> None:
        game.ledger.seating.remove(self.team)
        game.ledger.seating.insert(self.place, self.team)


class TeamRemoved(Event, tag="team_removed.1"):
    team: TeamId

    def apply(self, game: Game) -> None:
        game.play.removed |= {self.team}


class TeamsRemoved(Event, tag="teams_removed.1"):
    teams: tuple[TeamId, ...]

    def apply(self, game: Game) -> None:
        game.play.removed |= set(self.teams)


class TeamRestored(Event, tag="team_restored.1"):
    team: TeamId

    def apply(self, game: Game) -> None:
        game.play.removed -= {self.team}


class ReaderChanged(Event, tag="reader_changed.1"):
    team: TeamId | None

    def apply(self, game: Game) -> None:
        game.play.reader = self.team


class ModeChosen(Event, tag="mode_chosen.1"):
    crowd: bool

    def apply(self, game: Game) -> None:
        game.play.crowd = self.crowd


class EyesFront(Event, tag="eyes_front.1"):
    on: bool

    def apply(self, game: Game) -> None:
        game.eyes_front = self.on
        game.prompts += 1


class ExtraTimeBegun(Event, tag="extra_time_begun.1"):
    on: bool

    def apply(self, game: Game) -> None:
        game.ask.in_extra_time = self.on


class MissesCounted(Event, tag="misses_counted.1"):
    missed: int
    asked: int

    def apply(self, game: Game) -> None:
        game.play.missed[game.ask.id] = self.missed, self.asked


class PhaseBegun(Event, tag="phase_begun.1"):
    phase: Phase

    def apply(self, game: Game) -> None:
        game.play.phase = self.phase
        game.prompts += 1
        game.since = game.now


class TeamsAsked(Event, tag="teams_asked.1"):
    teams: tuple[TeamId, ...] | None

    def apply(self, game: Game) -> None:
        game.play.asked = None if self.teams is None else frozenset(self.teams)


class TimerSet(Event, tag="timer_set.1"):
    timer: Timer | None

    def apply(self, game: Game) -> None:
        game.ask.timer = self.timer
        game.timers += 1


class Answered(QuietEvent, tag="answered.1"):
    given: Given

    def apply(self, game: Game) -> None:
        game.ledger.add_answer(game.ask.id, self.team, Answer(self.given, game.now))


class AnswerRevealed(Event, tag="answer_revealed.1"):
    def apply(self, game: Game) -> None:
        game.ask.revealed = True


class AnswersVetted(Event, tag="answers_vetted.1"):
    def apply(self, game: Game) -> None:
        game.ask.vetted = True


class PointsAwarded(Event, tag="points_awarded.1"):
    teams: tuple[TeamId, ...]
    points: Points
    ask: int | None

    def apply(self, game: Game) -> None:
        game.play.award(dict.fromkeys(self.teams, self.points), self.ask)


class TieNarrowed(Event, tag="tie_narrowed.1"):
    teams: tuple[TeamId, ...]

    def apply(self, game: Game) -> None:
        for team in self.teams:
            game.play.edge[team] = game.play.edge.get(team, 0) + 1


class OptionChanged(Event, tag="option_changed.1"):
    name: str
    value: bool | int | str | None

    def apply(self, game: Game) -> None:
        game.options = game.options.model_copy(update={self.name: self.value})


class FinishSet(Event, tag="finish_set.1"):
    at_ms: int | None

    def apply(self, game: Game) -> None:
        game.finish_at = self.at_ms
        game.closing = False


class FinishCame(Event, tag="finish_came.1"):
    def apply(self, game: Game) -> None:
        game.closing = True


class StepBegun(Event, tag="step_begun.1"):
    action: str
    team: TeamId | None

    def apply(self, game: Game) -> None:
        game.steps.append(Step(self.action, self.team, game.play.snapshot()))
        game.undos += 1


class Undone(Event, tag="undone.1"):
    steps: int

    def apply(self, game: Game) -> None:
        game.play = game.steps[-self.steps].before
        del game.steps[-self.steps :]
        game.undos += 1
        game.prompts += 1
        # Long ago, so that no screen plays the scene's opening again.
        game.since = 0
