"""Host keys, and the cookie that a host's browser holds in the place of one."""

import hmac
import secrets
from hashlib import sha256

from flask import g
from werkzeug import Request, Response

from host_app import limits
from host_app.clock import now_ms
from host_app.green import in_thread
from host_app.store.holdings import Holdings
from host_app.store.hosts import Host, HostStore, digest
from host_app.store.schema import OWNER

_PAIRING_MS = 120_000
_YEAR_SECONDS = 365 * 24 * 3600
# As long as the keys that Sandglass makes, which no number of attempts will find.
_UNGUESSABLE = 24


def own() -> Holdings:
    """Those of the host who made this request to the API."""
    holdings: Holdings = g.holdings
    return holdings


class Keys:
    def __init__(self, owners_key: str, store: HostStore) -> None:
        self._store, self._secret = store, store.secret().encode()
        self._owner = Host(OWNER, digest(owners_key))
        # Cookies ignore the port, so two installations on one laptop need different names.
        self._cookie = f"sandglass-{sha256(self._secret).hexdigest()[:8]}"
        self._attempts = limits.Attempts(limits.WRONG_KEYS)
        self._last_wrong = ""

    def current(self) -> list[Host]:
        return [self._owner, *in_thread(self._store.current)]

    def invite(self, host: str) -> str:
        """A token that signs one phone in. The key itself must stay off a mirrored screen."""
        token = f"{now_ms() + _PAIRING_MS:x}-{secrets.token_hex(12)}"
        in_thread(self._store.invite, host, token)
        return token

    def redeem(self, token: str) -> Host | None:
        host = in_thread(self._store.redeem, token) if token else None
        if host is None or now_ms() > int(token.partition("-")[0], 16):
            return None
        return next((each for each in self.current() if each.id == host), None)

    def holder(self, key: str, request: Request) -> Host | None:
        """Raises `too_many_attempts`, for a right key too where a guess could have found it."""
        offered = digest(key)
        if hmac.compare_digest(offered, self._owner.key_digest):
            if not (len(key) >= _UNGUESSABLE or _is_from_this_computer(request)):
                self._attempts.charge(request.remote_addr)
                self._attempts.forgive(request.remote_addr)
            return self._owner
        if not key:
            return None
        host = next((each for each in self.current() if each.key_digest == offered), None)
        # A script with an old key repeats one guess.
        if not host and offered != self._last_wrong:
            self._attempts.charge(request.remote_addr)
            self._last_wrong = offered
        return host

    def asker(self, request: Request) -> Host | None:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.casefold() == "bearer":
            return self.holder(token.strip(), request)
        # Another site's page can make the browser send the cookie, but can't hide its origin.
        if request.origin and request.origin.partition("://")[2] != request.host:
            return None
        held = request.cookies.get(self._cookie, "")
        # The owner needs no database, and so can still be told that it is down.
        for host in self.current() if held.partition(".")[0] else [self._owner]:
            if hmac.compare_digest(digest(held), digest(self._pass(host))):
                return host
        return None

    def remember(self, host: Host, request: Request, response: Response) -> Response:
        response.set_cookie(
            self._cookie,
            self._pass(host),
            max_age=_YEAR_SECONDS,
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response

    def _pass(self, host: Host) -> str:
        """Without the secret, guesses at a key could be tried as cookies, and go uncounted."""
        return f"{host.id}.{hmac.new(self._secret, host.key_digest.encode(), sha256).hexdigest()}"


def _is_from_this_computer(request: Request) -> bool:
    return request.remote_addr in ("127.0.0.1", "::1") and "X-Forwarded-For" not in request.headers
