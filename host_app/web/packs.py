"""The part of the API that serves the library."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

from flask import Blueprint, Response, abort, request

from engine.games.quiz.rehearsal import rehearse
from engine.games.quiz.running_order import rounds_of
from engine.questions import Kind
from engine.state import FormatName
from host_app.clock import now_ms
from host_app.errors import Failure
from host_app.green import in_thread
from host_app.packs import editing, exporting, importing
from host_app.packs.defaults import on_offer
from host_app.packs.printing import pack_paper
from host_app.store.library import PackSummary
from host_app.web.auth import own
from host_app.web.messages import download, parsed, reply, uploaded_file
from question_bank.draft import Draft, as_draft
from question_bank.files.pack_file import as_json
from question_bank.pack import Pack
from question_bank.sheets.table import Picks

_FILE_KINDS = "<any(pack, xlsx, csv):kind>"


class Listed(PackSummary):
    # Whether a new game of its format starts with this pack chosen.
    offered: bool


def packs() -> Blueprint:
    blueprint = Blueprint("packs", __name__)
    _add_importing(blueprint)
    _add_editing(blueprint)

    def send(pack: Pack, kind: str) -> Response:
        file, ending = in_thread(exporting.export, pack, kind, own().media)
        return download(file, pack.title, ending)

    @blueprint.get("/packs")
    def list_packs() -> Response:
        seen = in_thread(own().games.seen)
        offers = {on_offer(name, seen) for name in get_args(FormatName)}
        summaries = in_thread(own().library.summaries)
        return reply([Listed(**each, offered=each["id"] in offers) for each in summaries])

    @blueprint.get("/packs/<pack>")
    def show_pack(pack: str) -> Response:
        questions = in_thread(own().library.get, pack).questions
        return reply(
            {"questions": in_thread(as_json, questions), "rounds": [*rounds_of(questions)]}
        )

    @blueprint.get("/packs/<pack>/paper")
    def show_paper(pack: str) -> Response:
        return reply(in_thread(pack_paper, in_thread(own().library.get, pack)))

    @blueprint.get(f"/packs/<pack>/export.{_FILE_KINDS}")
    def export_pack(pack: str, kind: str) -> Response:
        return send(in_thread(own().library.get, pack), kind)

    @blueprint.get(f"/templates/<name>.{_FILE_KINDS}")
    def send_template(name: FormatName, kind: str) -> Response:
        if name not in get_args(FormatName):
            abort(404)
        return send(exporting.template(name), kind)

    return blueprint


def _add_importing(blueprint: Blueprint) -> None:
    @blueprint.post("/previews")
    def preview_file() -> Response:
        with _upload() as upload:
            return reply(in_thread(importing.prepare_apart, upload).preview)

    @blueprint.post("/packs")
    def import_file() -> Response:
        with _upload() as upload:
            prepared = in_thread(importing.prepare_apart, upload)
            if prepared.contents.count:
                stores = own().library, own().media
                return reply(in_thread(importing.keep, upload, prepared, *stores), 201)
        first = prepared.problems[0]
        cause = first.message if first.where == "file" else f"{first.where}: {first.message}"
        return reply({**Failure("bad_file", cause=cause).body, "problems": prepared.problems}, 422)


@contextmanager
def _upload() -> Iterator[importing.Upload]:
    file, form = uploaded_file(), request.form
    picks = parsed(Picks, form["picks"]) if "picks" in form else None
    mended = parsed(dict[int, Draft], form.get("mended", "{}"))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "upload"
        in_thread(file.save, path)
        yield importing.Upload(path, file.filename or "", form.get("title", ""), picks, mended)


def _add_editing(blueprint: Blueprint) -> None:
    @blueprint.get("/editor/<pack>")
    def open_pack(pack: str) -> Response:
        return reply(in_thread(editing.editable, own(), pack))

    @blueprint.post("/editor")
    @blueprint.post("/editor/<pack>")
    def save_pack(pack: str | None = None) -> Response:
        return reply(in_thread(editing.save, own(), pack, parsed(editing.Edit)))

    @blueprint.delete("/packs/<pack>")
    def delete_pack(pack: str) -> Response:
        # It is not read first, so that a damaged one can go too.
        if all(each["id"] != pack for each in in_thread(own().library.summaries)):
            raise Failure("unknown_pack")
        in_thread(own().library.delete, pack)
        in_thread(own().media.forget, pack)
        return reply({})

    @blueprint.get("/questions")
    def search() -> Response:
        asked = request.args
        kind = next((each for each in get_args(Kind) if each == asked.get("kind")), None)
        filters = asked.get("q", ""), kind, asked.get("pack", ""), "unused" in asked
        return reply(in_thread(editing.search, own(), *filters))

    @blueprint.post("/rehearsals")
    def rehearse_question() -> Response:
        question = editing.checked(parsed(Draft))
        return reply({"draft": as_draft(question), "views": rehearse(question, now_ms())})
