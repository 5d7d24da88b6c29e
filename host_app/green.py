"""Every call to eventlet, so that another green-thread library could take its place."""

import logging
import os
import socket
import warnings
from collections.abc import Callable, Sequence
from queue import Empty
from typing import Any, Generic, ParamSpec, TypeVar

from host_app.limits import FRAMES, Allowance

# Nothing here looks up a name, and eventlet's own resolver is slow to import.
os.environ["EVENTLET_NO_GREENDNS"] = "yes"
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    import eventlet
    from eventlet import event, greenio, queue, semaphore, tpool, websocket, wsgi

ASYNC_MODE = "eventlet"
# A connection that says nothing gives its place up. Socket.IO's pings come more often.
_SILENT_SECONDS = 60

P = ParamSpec("P")
T = TypeVar("T")

spawn: Callable[..., object] = eventlet.spawn_n
sleep: Callable[[float], None] = eventlet.sleep
Lock = semaphore.Semaphore


class _WebSocket(websocket.RFC6455WebSocket):  # type: ignore[misc]
    """Eventlet's own lets one client hold the process for as long as it keeps sending."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._frames = Allowance(FRAMES)

    def _recv_frame(self, message: Any = None) -> Any:
        while wait := self._frames.take():
            sleep(wait)
        # A browser sends a long message in pieces, each of which is short enough.
        if message and sum(map(len, message.data)) > self.max_frame_length:
            raise websocket.FailedConnectionError(1009, "The message is too long.")
        return super()._recv_frame(message)

    @staticmethod
    def _apply_mask(data: bytes, mask: Sequence[int], length: int, offset: int) -> bytes:
        """In one operation, where eventlet takes a step for each byte."""
        masks = (bytes(mask) * (length // 4 + 2))[offset % 4 :][:length]
        return (int.from_bytes(data) ^ int.from_bytes(masks)).to_bytes(length)


class _Listener(greenio.GreenSocket):  # type: ignore[misc]
    def accept(self) -> Any:
        """Eventlet would stop listening if a caller had hung up, or the files had run out."""
        while True:
            try:
                return super().accept()
            except OSError:
                sleep(0.05)


websocket.RFC6455WebSocket = _WebSocket
# Deflate costs about 100 kB for each client, and our frames are small.
websocket.WebSocketWSGI._negotiate_permessage_deflate = lambda _self, _extensions: None


def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Nothing is monkey-patched, so whatever blocks must go through here."""
    result: T = tpool.execute(work, *args, **kwargs)
    return result


class Promise(Generic[T]):
    def __init__(self) -> None:
        self._event = event.Event()

    def keep(self, value: T) -> None:
        self._event.send(value)

    def fail(self, error: Exception) -> None:
        if not self._event.ready():
            self._event.send_exception(error)

    def wait(self) -> T:
        value: T = self._event.wait()
        return value


class Inbox(Generic[T]):
    def __init__(self) -> None:
        self._queue = queue.LightQueue()

    def put(self, item: T) -> None:
        self._queue.put(item)

    def drain(self, seconds: float | None) -> list[T]:
        """Wait for something to arrive, then take all that has."""
        try:
            first = self._queue.get(timeout=seconds)
        except Empty:
            return []
        return [first, *(self._queue.get() for _ in range(self._queue.qsize()))]


def serve(listener: socket.socket, app: Callable[..., Any], most_sockets: int) -> None:
    wsgi.server(
        _Listener(listener),
        app,
        max_size=most_sockets,
        socket_timeout=_SILENT_SECONDS,
        log=logging.getLogger("sandglass.http"),
        log_output=False,
        debug=False,
    )
