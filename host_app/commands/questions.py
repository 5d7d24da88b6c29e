"""`sandglass check` and `sandglass import`."""

import json
from dataclasses import asdict
from pathlib import Path

import click
from sqlalchemy.exc import DBAPIError

from host_app import data_folder
from host_app.commands.options import json_option, option, storage_options
from host_app.errors import Failure
from host_app.packs import importing
from host_app.store.holdings import Holdings
from host_app.store.hosts import HostStore
from host_app.store.schema import OWNER
from question_bank.files import pack_file
from question_bank.reading import Problem

_FILE = click.argument("file", type=click.Path(path_type=Path))


@click.command()
@_FILE
@json_option
def check(file: Path, as_json: bool) -> None:
    """Read a question file and store nothing."""
    reading = importing.read(importing.Upload(file, str(file)))
    if as_json:
        remarks = {"problems": reading.problems, "notices": reading.notices}
        click.echo(
            json.dumps(
                {"questions": pack_file.as_json(reading.questions), **remarks}, default=asdict
            )
        )
    else:
        _report(len(reading.questions), reading.problems, reading.notices)
    raise SystemExit(0 if reading.questions else 1)


@click.command("import")
@_FILE
@option("--for", "name", metavar="HOST", help="The host whose library it joins.")
@storage_options
def import_file(file: Path, name: str | None, data: Path, database: str | None) -> None:
    """Add a question file to the library."""
    upload = importing.Upload(file, str(file))
    prepared = importing.prepare(upload)
    _report(prepared.contents.count, prepared.problems, prepared.notices)
    if not prepared.contents.count:
        raise click.ClickException("Nothing was imported.")
    folder = data_folder.DataFolder(data, database)
    opened = folder.open_database()
    if (host := HostStore(opened).id_of(name) if name else OWNER) is None:
        raise click.ClickException(f"There is no host called {name}.")
    own = Holdings(opened, folder.files(opened), host)
    try:
        kept = importing.keep(upload, prepared, own)
    except (DBAPIError, OSError, Failure) as error:
        raise click.ClickException(
            f"Nothing was imported: {getattr(error, 'orig', error)}"
        ) from error
    for notice in kept["notices"][len(prepared.notices) :]:
        click.echo(f"{notice.where}: {notice.message}")
    click.echo(f"Added to the library as pack {kept['id']}.")


def _report(count: int, problems: list[Problem], notices: list[Problem]) -> None:
    for remark in (*problems, *notices):
        click.echo(f"{remark.where}: {remark.message}")
    click.echo(f"Questions: {count}. Problems: {len(problems)}.")
