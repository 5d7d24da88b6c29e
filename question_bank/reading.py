"""What reading a file gives: its questions, and an account of everything else in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from engine.questions import Question, media_type
from question_bank.draft import Draft, Fault, understand
from question_bank.pack import MOST_QUESTIONS, TOO_MANY
from question_bank.sheets.table import Layout


class Unreadable(Exception):
    """Nothing in the file can be used. The message says why, and what to do."""


@dataclass(frozen=True)
class Problem:
    where: str
    message: str


@dataclass(frozen=True)
class Mendable:
    draft: Draft
    # How many questions came before it.
    place: int


@dataclass
class Reading:
    questions: list[Question] = field(default_factory=list)
    # What was left out.
    problems: list[Problem] = field(default_factory=list)
    # What was kept, but not just as it was written.
    notices: list[Problem] = field(default_factory=list)
    # By a problem's place in its list.
    mendable: dict[int, Mendable] = field(default_factory=dict)
    title: str = ""
    # How a table's columns were taken.
    layout: Layout | None = None
    # For a zip: the member that holds each media file, by its name in lower case.
    media: dict[str, str] = field(default_factory=dict)

    def add(self, where: str, draft: Draft, columns: Mapping[str, str] = {}) -> None:
        """`columns` has the letter of the column that each of the draft's fields came from."""
        if draft.media and (re.match(r"\w\w+:|//", draft.media) or not media_type(draft.media)):
            self.notice(where, f"“{draft.media[:60]}” was not fetched. Attach media in the editor.")
            draft = replace(draft, media="")
        try:
            self.questions.append(understand(draft))
        except Fault as fault:
            column = columns.get(fault.field)
            self.leave_out(f"{where}, column {column}" if column else where, str(fault), draft)
        else:
            # Excel saves 149597870700 in a CSV file as 1.49598E+11.
            if self.questions[-1].kind == "number" and "E+" in (short := draft.answers[0]):
                self.notice(where, f"A spreadsheet may have rounded “{short[:40]}”. Check it.")
        self._check_count()

    def leave_out(self, where: str, message: str, draft: Draft | None = None) -> None:
        if draft:
            self.mendable[len(self.problems)] = Mendable(draft, len(self.questions))
        self.problems.append(Problem(where, message))
        self._check_count()

    def not_played(self, where: str, kind: str, text: str) -> None:
        self.leave_out(where, f"Sandglass does not play “{kind[:40]}” questions.", Draft(text))

    def notice(self, where: str, message: str) -> None:
        self.notices.append(Problem(where, message))

    def mend(self, drafts: Mapping[int, Draft]) -> None:
        """Put the host's own version of a problem's question where the file had it."""
        for at in sorted(drafts.keys() & self.mendable.keys(), reverse=True):
            try:
                self.questions.insert(self.mendable[at].place, understand(drafts[at]))
            except Fault as fault:
                self.problems[at] = replace(self.problems[at], message=str(fault))
            else:
                del self.problems[at]
        self.mendable = {}

    def _check_count(self) -> None:
        if max(len(self.questions), len(self.problems)) > MOST_QUESTIONS:
            raise Unreadable(TOO_MANY)


def mixed(text: str, right: list[str], wrong: list[str]) -> list[str]:
    """Options for a file that gives the right ones apart, which must not always come first."""
    # Sorted first, or anyone could undo the shuffle and find the right one at the front.
    options = sorted([*right, *wrong])
    if {each.casefold() for each in options} == {"true", "false"}:
        return options[::-1]
    Random(text).shuffle(options)
    return options
