"""The host's pages."""

from functools import partial
from urllib.parse import quote

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from display.pages import HostPage, page
from host_app.errors import Failure
from host_app.green import in_thread
from host_app.services import Services

_LONGEST_FORM = 4000
_PAGES: dict[str, HostPage] = {
    "/host": "home",
    "/host/league": "league",
    "/host/library": "library",
    "/host/library/<pack>": "editor",
    "/host/library/<pack>/print": "print",
    "/host/<code>": "game",
    "/host/<code>/print": "print",
    "/host/<code>/results": "results",
}


def dashboard(services: Services) -> Blueprint:
    blueprint = Blueprint("dashboard", __name__)

    def show(host_page: HostPage, code: str = "", pack: str = "") -> ResponseReturnValue:
        request.max_content_length = _LONGEST_FORM
        offered = request.values.get("key")
        key = services.host_key
        try:
            admitted = key.admits(request)
            if key.redeem(request.args.get("pair", "")) or (
                offered and (admitted or key.matches(offered.strip(), request))
            ):
                # The redirect takes the key out of the address bar, which a mirrored laptop shows.
                return key.remember(redirect(quote(request.path), 303))
        except Failure as failure:
            wait = int(failure.body.get("values", {}).get("seconds", 0))
            return page("host", None, signed_out=True, wait_seconds=wait), failure.status
        if not admitted:
            return page("host", None, signed_out=True, wrong_key=offered is not None), 401
        language = services.rooms.language_of(code) if code else None
        if code and not language:
            return page("host", None, unknown_code=code), 404
        address = in_thread(services.room_url)
        return page(
            "host", language, host_page=host_page, code=code.upper(), pack=pack, address=address
        )

    for path, name in _PAGES.items():
        blueprint.add_url_rule(path, path, partial(show, name), methods=["GET", "POST"])
    return blueprint
