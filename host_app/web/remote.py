"""Pairing a phone as the remote."""

from flask import Blueprint, Response, request

from display.qr import qr_picture
from host_app.green import in_thread
from host_app.services import Services
from host_app.web.auth import own
from host_app.web.messages import reply

_LONGEST_LINK = 500


def remote(services: Services) -> Blueprint:
    blueprint = Blueprint("remote", __name__)

    @blueprint.post("/games/<code>/remote")
    def invite_remote(code: str) -> Response:
        address, token = in_thread(services.room_url, own()), services.keys.invite(own().host)
        return reply({"link": f"{address}/host/{code.upper()}?pair={token}"}, 201)

    @blueprint.get("/qr.svg")
    def draw_link() -> Response:
        return qr_picture(request.args["link"][:_LONGEST_LINK])

    return blueprint
