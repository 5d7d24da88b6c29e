"""The hosts who share an installation, and the phones that they are pairing."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, Engine, Table, delete, func, insert, select, update

from host_app.store.schema import OWNER, games, hosts, packs, settings

_PAIRING = "pairing"


class Host(NamedTuple):
    """Whoever holds a key. The installation's own key is `OWNER`'s."""

    id: str
    key_digest: str


class Listing(NamedTuple):
    name: str
    games: int
    packs: int


def new_key() -> str:
    return secrets.token_urlsafe(18)


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()


class HostStore:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def add(self, name: str) -> str | None:
        """Gives the key, which is not kept; or None if the name is in use."""
        key, named = new_key(), _is_named(name)
        with self._database.begin() as connection:
            if connection.scalar(select(hosts.c.key_digest).where(named)):
                return None
            if not connection.execute(
                update(hosts).where(named).values(key_digest=digest(key))
            ).rowcount:
                row = {"id": secrets.token_hex(4), "name": name, "key_digest": digest(key)}
                connection.execute(insert(hosts).values(row))
        return key

    def remove(self, name: str) -> bool:
        """What they had stays, and is theirs again if they are added again."""
        current = update(hosts).where(_is_named(name), hosts.c.key_digest.is_not(None))
        with self._database.begin() as connection:
            return bool(connection.execute(current.values(key_digest=None)).rowcount)

    def listing(self) -> list[Listing]:
        def count(table: Table) -> ColumnElement[int]:
            return select(func.count()).where(table.c.host == hosts.c.id).scalar_subquery()

        query = select(hosts.c.name, count(games), count(packs)).order_by(hosts.c.name)
        with self._database.connect() as connection:
            rows = connection.execute(query.where(hosts.c.key_digest.is_not(None)))
            return [Listing(*row) for row in rows]

    def id_of(self, name: str) -> str | None:
        with self._database.connect() as connection:
            found: str | None = connection.scalar(select(hosts.c.id).where(_is_named(name)))
        return found

    def current(self) -> list[Host]:
        query = select(hosts.c.id, hosts.c.key_digest).where(hosts.c.key_digest.is_not(None))
        with self._database.connect() as connection:
            return [Host(*row) for row in connection.execute(query)]

    def secret(self) -> str:
        own = settings.c.host == OWNER, settings.c.name == "secret"
        with self._database.connect() as connection:
            return str(connection.execute(select(settings.c.value).where(*own)).scalar_one())

    def invite(self, host: str, token: str) -> None:
        with self._database.begin() as connection:
            pairing = settings.c.host == host, settings.c.name == _PAIRING
            connection.execute(delete(settings).where(*pairing))
            connection.execute(
                insert(settings).values(host=host, name=_PAIRING, value=digest(token))
            )

    def redeem(self, token: str) -> str | None:
        """Whose token it is. It works once."""
        pairing = settings.c.name == _PAIRING, settings.c.value == digest(token)
        with self._database.connect() as connection:
            # A wrong token must not cost a write.
            if connection.scalar(select(settings.c.host).where(*pairing)) is None:
                return None
        with self._database.begin() as connection:
            host: str | None = connection.scalar(
                delete(settings).where(*pairing).returning(settings.c.host)
            )
        return host


def _is_named(name: str) -> ColumnElement[bool]:
    return func.lower(hosts.c.name) == func.lower(name)
