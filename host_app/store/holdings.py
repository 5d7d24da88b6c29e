"""All that one host has."""

from sqlalchemy import Engine

from host_app.store.files import Files
from host_app.store.games import GameStore
from host_app.store.library import Library
from host_app.store.media import MediaStore
from host_app.store.venue import VenueStore


class Holdings:
    def __init__(self, database: Engine, files: Files, host: str) -> None:
        self.host = host
        self.games = GameStore(database, host)
        self.library = Library(database, host)
        self.media = MediaStore(database, files, host)
        self.venue = VenueStore(database, host)
