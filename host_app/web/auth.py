"""The host key, and the cookie that a host's browser holds in its place."""

import hmac
import secrets
from hashlib import sha256

from werkzeug import Request, Response

from host_app import limits
from host_app.clock import now_ms

_PAIRING_MS = 120_000
_YEAR_SECONDS = 365 * 24 * 3600
# As long as the keys that Sandglass makes, which no number of attempts will find.
_UNGUESSABLE = 24


class HostKey:
    def __init__(self, key: str, secret: str) -> None:
        self.key = key
        # Without the secret, guesses at the key could be tried as cookies, and go uncounted.
        self._pass = hmac.new(_raw(secret), _raw(key), sha256).hexdigest()
        # Cookies ignore the port, so two servers on one laptop need different names.
        self._cookie = f"sandglass-{sha256(_raw(secret)).hexdigest()[:8]}"
        self._pairing, self._pairing_ends = "", 0
        self._attempts = limits.Attempts(limits.WRONG_KEYS)
        self._last_wrong = b""

    def invite(self) -> str:
        """A token that signs one phone in. The key itself must stay off a mirrored screen."""
        self._pairing, self._pairing_ends = secrets.token_urlsafe(16), now_ms() + _PAIRING_MS
        return self._pairing

    def redeem(self, token: str) -> bool:
        if now_ms() > self._pairing_ends or not hmac.compare_digest(
            _raw(token), _raw(self._pairing)
        ):
            return False
        self._pairing_ends = 0
        return True

    def matches(self, offered: str, request: Request) -> bool:
        """Raises `too_many_attempts`, for the right key too where a guess could have found it."""
        right = hmac.compare_digest(_raw(offered), _raw(self.key))
        if right and (len(self.key) >= _UNGUESSABLE or _is_from_this_computer(request)):
            return True
        # A script with an old key repeats one guess.
        if not offered or sha256(_raw(offered)).digest() == self._last_wrong:
            return False
        self._attempts.charge(request.remote_addr)
        if right:
            self._attempts.forgive(request.remote_addr)
        else:
            self._last_wrong = sha256(_raw(offered)).digest()
        return right

    def admits(self, request: Request) -> bool:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.casefold() == "bearer":
            return self.matches(token.strip(), request)
        # Another site's page can make the browser send the cookie, but can't hide its origin.
        if request.origin and request.origin.partition("://")[2] != request.host:
            return False
        return hmac.compare_digest(_raw(request.cookies.get(self._cookie, "")), _raw(self._pass))

    def remember(self, response: Response) -> Response:
        response.set_cookie(
            self._cookie, self._pass, max_age=_YEAR_SECONDS, httponly=True, samesite="Lax"
        )
        return response


def _is_from_this_computer(request: Request) -> bool:
    return request.remote_addr in ("127.0.0.1", "::1") and "X-Forwarded-For" not in request.headers


def _raw(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
