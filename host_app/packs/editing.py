"""Packs as the editor sees them, and what it sends back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from engine.questions import Kind, Question
from host_app.clock import now_ms
from host_app.errors import Failure
from host_app.store.holdings import Holdings
from host_app.store.library import Contents, new_pack_id
from question_bank.draft import LONGEST_TITLE, Draft, Fault, as_draft, understand
from question_bank.pack import MOST_QUESTIONS, Pack
from question_bank.text import tidy
from question_bank.warnings import PackWarning, warnings

_MOST_FOUND = 200


class Editable(TypedDict):
    id: str
    title: str
    builtin: bool
    revision: int
    questions: list[Draft]
    warnings: list[PackWarning]


class Found(TypedDict):
    pack: str
    title: str
    draft: Draft
    used: bool


@dataclass(frozen=True)
class Written:
    draft: Draft
    # The pack that it was taken from, which holds its media.
    source: str | None = None


class Edit(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: Annotated[str, Field(pattern=r"\S", max_length=LONGEST_TITLE)]
    revision: int = 0
    # A number keeps the question that was in that place.
    questions: Annotated[
        list[Annotated[int, Field(ge=0)] | Written], Field(max_length=MOST_QUESTIONS)
    ]


def editable(own: Holdings, pack_id: str) -> Editable:
    pack = own.library.get(pack_id)
    return Editable(
        id=pack.id,
        title=pack.title,
        builtin=pack.builtin,
        revision=pack.revision,
        questions=list(map(as_draft, pack.questions)),
        warnings=list(warnings(pack.questions, own.media.files(pack.id), own.games.seen())),
    )


def checked(draft: Draft) -> Question:
    try:
        return understand(draft)
    except Fault as fault:
        raise Failure("bad_request", cause=str(fault)) from None


def save(own: Holdings, pack_id: str | None, edit: Edit) -> Editable:
    """With no id, it makes a new pack."""
    was = own.library.get(pack_id) if pack_id else Pack(new_pack_id(), "", ())
    kept = [each for each in edit.questions if isinstance(each, int)]
    if edit.revision != was.revision or max(kept, default=-1) >= len(was.questions):
        raise Failure("edited_elsewhere")
    questions = [
        was.questions[each] if isinstance(each, int) else checked(each.draft)
        for each in edit.questions
    ]
    for at, each in enumerate(edit.questions):
        if isinstance(each, Written) and each.source and (name := questions[at].media):
            questions[at] = replace(questions[at], media=_borrow(own, each.source, was.id, name))
    own.library.edit(was, Contents.of(tidy(edit.title), questions), now_ms())
    return editable(own, was.id)


def _borrow(own: Holdings, source: str, pack: str, name: str) -> str:
    """Two packs may each have their own `1.png`."""
    file = own.media.files(own.library.get(source).id).get(name.casefold())
    if file and own.media.files(pack).get(name.casefold(), file) != file:
        name = f"{source}-{name}"
    if file:
        with own.media.fetch(file).open("rb") as content:
            own.media.save(pack, name, content)
    return name


def search(own: Holdings, words: str, kind: Kind | None, pack: str, unused: bool) -> list[Found]:
    seen, wanted = own.games.seen(), words.casefold().split()

    def matches(question: Question) -> bool:
        about = (question.text, question.category or "", question.round or "", *question.answers)
        text = " ".join(map(str, about)).casefold()
        return kind in (None, question.kind) and all(word in text for word in wanted)

    def hits() -> Iterator[Found]:
        for each in [pack] if pack else [it["id"] for it in own.library.summaries()]:
            try:
                found = own.library.get(each)
            except Failure:
                if pack:
                    raise
                continue
            for question in filter(matches, found.questions):
                used = question.fingerprint in seen
                if not (used and unused):
                    yield Found(pack=each, title=found.title, draft=as_draft(question), used=used)

    return list(islice(hits(), _MOST_FOUND))
