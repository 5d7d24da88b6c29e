"""Our own pack file: JSON, in a zip with its media if it has any."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import TypeAdapter, ValidationError

from engine.questions import Question
from question_bank.draft import as_draft
from question_bank.pack import Pack
from question_bank.reading import Reading, Unreadable

_VERSION = 1
_QUESTION = TypeAdapter(Question)


def as_json(questions: Iterable[Question]) -> list[dict[str, Any]]:
    """Only the fields that apply to each."""
    return [_QUESTION.dump_python(each, mode="json", exclude_defaults=True) for each in questions]


def write(pack: Pack) -> bytes:
    whole = {"sandglass": _VERSION, "title": pack.title, "questions": as_json(pack.questions)}
    return json.dumps(whole, ensure_ascii=False, indent=1).encode()


def write_zip(pack: Pack, media: Mapping[str, Path], to: IO[bytes]) -> None:
    with ZipFile(to, "w") as archive:
        archive.writestr("pack.json", write(pack), ZIP_DEFLATED)
        for name, path in media.items():
            archive.write(path, f"media/{name}")


def check_version(whole: Mapping[str, object]) -> None:
    if whole.get("sandglass", _VERSION) != _VERSION:
        raise Unreadable("This pack was saved by a newer Sandglass: please upgrade.")


def read_question(where: str, item: object, reading: Reading) -> None:
    try:
        reading.add(where, as_draft(_QUESTION.validate_python(item)))
    except ValidationError as error:
        first = error.errors()[0]
        reading.leave_out(where, f"{'.'.join(map(str, first['loc']))}: {first['msg']}.")
    except (OverflowError, ValueError):
        reading.leave_out(where, "A number here is out of range.")
