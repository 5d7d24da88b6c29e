"""Uploading a pack's media, and serving each file once its question has been put."""

from io import BytesIO
from pathlib import Path

from flask import Blueprint, Response, abort, request, send_file
from typing_extensions import TypedDict

from engine.question_view import media_on_show
from engine.questions import MEDIA_TYPES, media_type
from host_app.errors import Failure
from host_app.green import Lock, in_thread
from host_app.pictures import shrunk
from host_app.services import Services
from host_app.store.holdings import Holdings
from host_app.web.auth import own
from host_app.web.messages import reply, uploaded_file
from question_bank.text import tidy

# Every phone asks at once, and only the first should do the work.
_shrinking = Lock()


class MediaFile(TypedDict):
    name: str
    present: bool


def pack_media() -> Blueprint:
    blueprint = Blueprint("pack_media", __name__)

    @blueprint.get("/packs/<pack>/media")
    def list_media(pack: str) -> Response:
        names = in_thread(own().library.get, pack).media
        files = in_thread(own().media.files, pack)
        return reply([MediaFile(name=name, present=name.casefold() in files) for name in names])

    @blueprint.post("/packs/<pack>/media")
    def upload_media(pack: str) -> Response:
        in_thread(own().library.get, pack)
        file = uploaded_file()
        if not media_type(name := tidy(file.filename or "")):
            cause = f"“{name[:80]}” is not a media file: {', '.join(MEDIA_TYPES)}."
            raise Failure("bad_file", cause=cause)
        in_thread(own().media.save, pack, name, file.stream)
        return reply(MediaFile(name=name, present=True), 201)

    @blueprint.get("/packs/<pack>/media/<name>")
    def show_media(pack: str, name: str) -> Response:
        return send_media(own(), in_thread(own().media.files, pack), name)

    @blueprint.get("/games/<code>/media/<name>")
    def show_games_media(code: str, name: str) -> Response:
        return send_media(own(), files_of(own(), code), name)

    return blueprint


def game_media(services: Services) -> Blueprint:
    blueprint = Blueprint("game_media", __name__)

    @blueprint.get("/media/<code>/<int:ask>")
    def serve_media(code: str, ask: int) -> Response:
        name = services.rooms.read(code, lambda game: media_on_show(game, ask))
        holdings = services.behind(code)
        return send_media(holdings, files_of(holdings, code), name) if name else abort(404)

    return blueprint


def files_of(holdings: Holdings, code: str) -> dict[str, Path]:
    """A file that was missing when the game was made can still be added to its pack."""
    owners = in_thread(holdings.games.pack_of, code.upper()) or "", code.upper()
    from_pack, pinned = (in_thread(holdings.media.files, owner) for owner in owners)
    return from_pack | pinned


def send_media(holdings: Holdings, files: dict[str, Path], name: str) -> Response:
    path, kind = files.get(name.casefold()), media_type(name)
    if not (kind and path and in_thread(holdings.media.fetch, path).is_file()):
        abort(404)
    small = None
    if "small" in request.args and kind[0] == "picture":
        with _shrinking:
            small = in_thread(shrunk, path)
    content, mime = (BytesIO(small), "image/webp") if small else (path, kind[1])
    response = send_file(content, mime, download_name="question", etag=False, max_age=0)
    del response.headers["Last-Modified"]
    response.headers["Cache-Control"] = "private, no-cache"
    # An SVG can hold script, which must not run even in a tab of its own.
    response.headers["Content-Security-Policy"] = (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    )
    return response
