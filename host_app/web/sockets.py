"""Socket.IO: seating a connection, and passing its commands to the room."""

import logging
from collections.abc import Callable, Hashable
from functools import partial
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple

from flask_socketio import ConnectionRefusedError as Rejected
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from socketio import Server
from werkzeug import Request

from engine.actions import Command
from engine.state import DISPLAY, HOST, Role, Seat
from host_app import limits
from host_app.clock import now_ms
from host_app.errors import Failure
from host_app.limits import Attempts
from host_app.rooms.audience import Screen
from host_app.rooms.journal import Ack, refusal
from host_app.rooms.room import Room
from host_app.services import Services
from host_app.web.gate import Gate

_log = logging.getLogger("sandglass.sockets")
_Short = Annotated[str, Field(min_length=1, max_length=200)]


class _Auth(BaseModel):
    model_config = ConfigDict(strict=True)

    protocol: Literal[1]
    role: Role
    token: Annotated[str, Field(max_length=1000)] | None = None


class _Act(BaseModel):
    model_config = ConfigDict(strict=True)

    id: _Short | Annotated[int, Field(ge=-(2**63), le=2**63)]
    name: _Short
    key: _Short
    args: dict[str, Any] | None = None


class _Connection(NamedTuple):
    room: Room
    screen: Screen
    # The room's code and the client's address.
    origin: tuple[str, str | None]


class Sockets:
    """Handlers go on the bare server: Flask's context would cost more than the rules do."""

    def __init__(self, server: Server, services: Services, most_connections: int) -> None:
        self._server, self._services, self._most = server, services, most_connections
        self._connections: dict[str, _Connection] = {}
        self._codes_by_phone = Attempts(limits.WRONG_CODES_FROM_A_PHONE)
        self._codes_by_address = Attempts(limits.WRONG_CODES_FROM_AN_ADDRESS)
        self._gate = Gate(server)
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on("act", self._act)
        server.on("clock", lambda *_: now_ms())

    def _connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        try:
            self._admit(sid, Request(environ, populate_request=False), auth)
        except Failure as failure:
            raise Rejected(str(failure), failure.body) from None
        except Exception:
            _log.exception("A connection could not be seated.")
            raise Rejected("The server failed.", Failure("server_error").body) from None

    def _admit(self, sid: str, request: Request, auth: object) -> None:
        seat, code = self._seat(request, auth), request.args.get("room", "")
        room = self._services.rooms.get(code)
        if seat != HOST and len(self._connections) >= self._most:
            cause = f"The server has its limit of {self._most:,} connections."
            raise Failure("server_full", cause=cause)
        if seat.role == "team":
            self._services.sightings.see_phone(request.remote_addr, request.host)
        # Opening a room takes a moment, in which the client may have gone.
        if (wire := self._server.manager.eio_sid_from_sid(sid, "/")) in self._server.environ:
            if seat == HOST:
                self._gate.lift_limit(wire)
            screen = Screen(seat, partial(self._show, wire), partial(self._server.disconnect, sid))
            room.admit(screen)
            self._connections[sid] = _Connection(room, screen, (code.upper(), request.remote_addr))

    def _seat(self, request: Request, sent: object) -> Seat:
        try:
            auth = _Auth.model_validate(sent)
        except ValidationError:
            raise Failure("bad_protocol") from None
        if auth.role == "display":
            return DISPLAY
        if auth.role == "host":
            key = self._services.host_key
            if not (key.matches(auth.token, request) if auth.token else key.admits(request)):
                raise Failure("unauthorized")
            return HOST
        if not auth.token:
            raise Failure("bad_protocol")
        return Seat("team", sha256(auth.token.encode()).hexdigest()[:32])

    def _show(self, wire: str, view: str) -> None:
        # What `emit("view", ...)` sends, without encoding the view again.
        self._server.eio.send(wire, f'2["view",{view}]')

    def _disconnect(self, sid: str, _reason: object = None) -> None:
        if connection := self._connections.pop(sid, None):
            connection.room.dismiss(connection.screen)

    def _act(self, sid: str, sent: object = None, *_more: object) -> Ack:
        try:
            act = _Act.model_validate(sent)
        except ValidationError:
            return refusal(Failure("malformed").body)
        if not (connection := self._connections.get(sid)):
            return refusal(Failure("not_saved", cause="this connection has no seat").body)
        room, screen, origin = connection
        if screen.seat == DISPLAY:
            return refusal(Failure("forbidden").body)
        send = partial(room.act, screen.seat, act.id, Command(act.name, act.key, act.args or {}))
        return self._try_team_code(send, screen.seat, origin) if act.name == "join_team" else send()

    def _try_team_code(self, send: Callable[[], Ack], seat: Seat, origin: Hashable) -> Ack:
        """A new seat costs a guesser nothing, so its address is counted too."""
        try:
            self._codes_by_phone.charge(seat)
            self._codes_by_address.charge(origin)
        except Failure as failure:
            return refusal(failure.body)
        ack = send()
        if ack.get("code") != "unknown_team_code":
            self._codes_by_phone.forgive(seat)
            self._codes_by_address.forgive(origin)
        return ack
