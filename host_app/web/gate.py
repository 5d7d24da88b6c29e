"""What a connection's messages must pass before Socket.IO reads them."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from pydantic_core import to_json
from socketio import Server
from werkzeug.wsgi import get_content_length

from host_app import limits
from host_app.errors import Failure
from host_app.limits import Allowance
from host_app.rooms.journal import refusal
from host_app.web.messages import reply

# The library would also run `connect` for an event of that name, with the client's arguments.
_ALLOWED = re.compile(r'[01]|2(?:/,)?\d*\[\s*"(act|clock)"')
_WANTS_ACK = re.compile(r"(?:2|5\d+-)(?:/,)?(\d{1,20})\[")
_ALLOWANCE = "sandglass.allowance"


def refusing_long_polls(app: WSGIApplication) -> WSGIApplication:
    """The library would keep such a request waiting, and then give no reason."""

    def checked(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_poll = environ["PATH_INFO"].startswith("/socket.io")
        if is_poll and (get_content_length(environ) or 0) > limits.LONGEST_FRAME:
            return reply(_too_large().body, 413)(environ, start_response)
        return app(environ, start_response)

    return checked


def _too_large() -> Failure:
    cause = f"A message can have at most {limits.LONGEST_MESSAGE:,} characters."
    return Failure("too_large", cause=cause)


class Gate:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._dispatch = server.eio.handlers["message"]
        server.eio.on("message", self._hear)

    def lift_limit(self, wire: str) -> None:
        self._server.environ[wire][_ALLOWANCE] = None

    def _hear(self, wire: str, message: object) -> None:
        if not isinstance(message, str):
            return
        try:
            self._check(wire, message)
            self._dispatch(wire, message)
        except Failure as failure:
            self._refuse(wire, message, failure)
        except (ValueError, RecursionError):
            self._refuse(wire, message, Failure("malformed"))

    def _check(self, wire: str, message: str) -> None:
        if len(message) > limits.LONGEST_MESSAGE:
            raise _too_large()
        if not (allowed := _ALLOWED.match(message)):
            raise Failure("unknown_action" if message.startswith("2") else "malformed")
        if allowed[1] != "clock" and (allowance := self._allowance(wire)) and allowance.take():
            raise Failure("too_fast", limit=int(limits.COMMANDS.a_second))

    def _allowance(self, wire: str) -> Allowance | None:
        kept = self._server.environ.get(wire, {})
        if _ALLOWANCE not in kept:
            kept[_ALLOWANCE] = Allowance(limits.COMMANDS)
        allowance: Allowance | None = kept[_ALLOWANCE]
        return allowance

    def _refuse(self, wire: str, message: str, failure: Failure) -> None:
        if asked := _WANTS_ACK.match(message):
            self._server.eio.send(wire, f"3{asked[1]}[{to_json(refusal(failure.body)).decode()}]")
        elif message.startswith("0"):
            rejection = {"message": str(failure), "data": failure.body}
            self._server.eio.send(wire, f"4{to_json(rejection).decode()}")
