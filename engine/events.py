"""The events that all formats share."""

from engine.ledger import Character, Given, Team, TeamId
from engine.log import Event, QuietEvent, QuietInCrowd, Touch, Touched
from engine.play import Merges, Phase, Step
from engine.points import Points
from engine.state import Game
from engine.timer import Timer


class TeamJoined(QuietEvent, tag="team_joined.1"):
    name: str
    code: str
    grant: Points

    def apply(self, game: Game) -> None:
        ledger = game.ledger
        ledger.teams[self.team] = Team(self.team, self.name, self.code, self.grant)
        ledger.seating.append(self.team)
        ledger.by_name[self.name.casefold()] = self.team
        ledger.by_code[self.code] = self.team

    def touches(self, game: Game) -> Touched:
        return (Touch.RANKS,) if game.play.tie_breaks else ()


class PhoneJoined(QuietEvent, tag="phone_joined.1"):
    phone: str

    def apply(self, game: Game) -> None:
        game.ledger.teams[self.team].phones.append(self.phone)
        game.ledger.by_phone[self.phone] = self.team


class PhoneLeft(QuietEvent, tag="phone_left.1"):
    phone: str

    def apply(self, game: Game) -> None:
        game.ledger.teams[game.ledger.by_phone.pop(self.phone)].phones.remove(self.phone)
        if (team := game.ledger.teams[self.team]).guest_captain == self.phone:
            team.guest_captain = None


class CaptainChanged(QuietEvent, tag="captain_changed.1"):
    phone: str

    def apply(self, game: Game) -> None:
        team = game.ledger.teams[self.team]
        if self.phone in team.phones:
            at = team.phones.index(self.phone)
            team.phones[:] = team.phones[at:] + team.phones[:at]
        team.guest_captain = None if self.phone in team.phones else self.phone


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


class Removal(Event):
    def touches(self, game: Game) -> Touched:
        """It changes nothing that already counts."""
        return Touch.RANKS, *(game.play.marking.keys() - game.play.counted.keys())


class TeamRemoved(Removal, tag="team_removed.1"):
    team: TeamId

    def apply(self, game: Game) -> None:
        game.play.remove([self.team])


class TeamsRemoved(Removal, tag="teams_removed.1"):
    teams: tuple[TeamId, ...]

    def apply(self, game: Game) -> None:
        game.play.remove(self.teams)


class TeamMerged(Event, tag="team_merged.1"):
    team: TeamId
    into: TeamId

    def apply(self, game: Game) -> None:
        game.play.remove([self.team])
        game.play.merges = Merges({**game.play.merges.into, self.team: self.into})

    def touches(self, game: Game) -> Touched:
        return (Touch.EVERYTHING,)


class TeamRestored(Event, tag="team_restored.1"):
    """It also splits a merged row from its team."""

    team: TeamId

    def apply(self, game: Game) -> None:
        merged = game.play.merges.into
        game.play.removed -= {self.team}
        game.play.merges = Merges({row: merged[row] for row in merged if row != self.team})

    def touches(self, game: Game) -> Touched:
        return (Touch.EVERYTHING,)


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
        is_held = self.on and game.timer and game.timer.running
        game.held_by_eyes_front = game.play.ask if is_held else None
        game.prompts += 1


class ExtraTimeBegun(Event, tag="extra_time_begun.1"):
    on: bool

    def apply(self, game: Game) -> None:
        game.ask.in_extra_time = self.on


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
        game.ask.timer, game.ask.opened = self.timer, True
        game.timers += 1


class Answered(QuietEvent, tag="answered.1"):
    given: Given

    def apply(self, game: Game) -> None:
        game.ledger.add_answer(game.ask.id, game.new_answer(self.team, self.given))


class AboutAnAnswer(QuietEvent):
    ask: int

    def touches(self, game: Game) -> Touched:
        return (self.ask,)


class Entered(AboutAnAnswer, tag="entered.1"):
    """By the host, for a team."""

    given: Given

    def apply(self, game: Game) -> None:
        game.ledger.add_answer(self.ask, game.new_answer(self.team, self.given, by_host=True))


class PutBack(AboutAnAnswer, tag="put_back.1"):
    def apply(self, game: Game) -> None:
        earlier = game.ledger.asks[self.ask].replaced[self.team].pop()
        game.ledger.set_answer(self.ask, self.team, earlier)


class Drafted(QuietEvent, tag="drafted.1"):
    ask: int
    # None is an emptied box.
    given: Given | None
    from_phone: bool

    def apply(self, game: Game) -> None:
        drafts = game.ledger.asks[self.ask].drafts(self.from_phone)
        drafts.pop(self.team, None)
        if self.given is not None:
            draft = game.new_answer(self.team, self.given, by_host=not self.from_phone)
            drafts[self.team] = draft._replace(is_draft=True)

    def concerns(self, game: Game) -> tuple[TeamId, ...]:
        """No view holds a draft."""
        return ()


class DraftsTaken(Event, tag="drafts_taken.1"):
    ask: int
    # The answer that each row's draft became, or None if it changed nothing.
    answers: dict[TeamId, Given | None]
    from_phone: bool

    def apply(self, game: Game) -> None:
        for row, given in self.answers.items():
            draft = game.ledger.asks[self.ask].drafts(self.from_phone).pop(row)
            if given is not None:
                game.ledger.add_answer(self.ask, draft._replace(given=given))

    def concerns(self, game: Game) -> tuple[TeamId, ...]:
        return tuple(self.answers)

    def touches(self, game: Game) -> Touched:
        return (self.ask,)


class AnswerRevealed(Event, tag="answer_revealed.1"):
    def apply(self, game: Game) -> None:
        game.ask.revealed = True


class AnswersVetted(Event, tag="answers_vetted.1"):
    def apply(self, game: Game) -> None:
        game.ask.vetted = True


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
        game.play.as_of = game.ledger.serial
        game.steps.append(Step.begin(self.action, self.team, game.play))
        game.undos += 1


class Undone(Event, tag="undone.1"):
    steps: int

    def apply(self, game: Game) -> None:
        game.play = game.steps[-self.steps].take_back()
        del game.steps[-self.steps :]
        game.undos += 1
        game.prompts += 1
        # Long ago, so that no screen plays the scene's opening again.
        game.since = 0

    def touches(self, game: Game) -> Touched:
        """Answers, jokers and joins have outlasted the scores that undo went back to."""
        changed = game.ledger.changed.items()
        return Touch.RANKS, *(source for source, serial in changed if serial > game.play.as_of)
