"""The `sandglass` command."""

import json
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, get_args

import click
from click.core import ParameterSource
from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from engine.format import Deal
from engine.formats import FORMATS
from engine.simulation import simulate
from engine.state import LEAST_TEAMS, MOST_TEAMS, FormatName
from host_app import data_folder
from host_app.commands.backups import backup, restore
from host_app.commands.hosts import hosts
from host_app.commands.options import option, server_options, storage_options
from host_app.errors import Failure
from host_app.packs import importing
from host_app.packs.defaults import DEFAULT_PACKS, year_clues
from host_app.store.holdings import Holdings
from host_app.store.hosts import HostStore
from host_app.store.schema import OWNER
from question_bank.builtin import builtin_packs
from question_bank.files import pack_file
from question_bank.reading import Problem

_FORMAT = click.Choice(get_args(FormatName))
_FILE = click.argument("file", type=click.Path(path_type=Path))


_json_option = option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group(invoke_without_command=True)
@server_options
@click.version_option(package_name="sandglass-quiz")
@click.pass_context
def main(context: click.Context, /, **settings: Any) -> None:
    """Run a quiz show from this computer. With no command, start the server."""
    if context.invoked_subcommand is None:
        context.invoke(serve, **settings)
    else:
        # `sandglass --data DIR import FILE` means what it says.
        typed = ParameterSource.COMMANDLINE
        given = {k: v for k, v in settings.items() if context.get_parameter_source(k) is typed}
        context.default_map = {context.invoked_subcommand: given}


for command in (backup, restore, hosts):
    main.add_command(command)


@main.command()
@server_options
def serve(**settings: Any) -> None:
    """Start the server and open the dashboard."""
    from host_app import server

    server.run(server.Settings(**settings))


@main.command()
@click.argument("name", metavar="[FORMAT]", type=_FORMAT, default="years")
@server_options
def demo(name: FormatName, **settings: Any) -> None:
    """Start the server with a game under way and bot teams playing."""
    from host_app import server
    from host_app.demo import open_demo

    server.run(server.Settings(**settings), partial(open_demo, name))


@main.command()
@_FILE
@_json_option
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


@main.command("import")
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
        kept = importing.keep(upload, prepared, own.library, own.media)
    except (DBAPIError, OSError, Failure) as error:
        raise click.ClickException(
            f"Nothing was imported: {getattr(error, 'orig', error)}"
        ) from error
    click.echo(f"Added to the library as pack {kept['id']}.")


@main.command("simulate")
@click.argument("name", metavar="FORMAT", type=_FORMAT)
@option("--mode", help="table or crowd. By default, whichever suits the number of teams.")
@option("--teams", type=int, default=4, show_default=True)
@option("--games", type=click.IntRange(1, 100_000), default=100, show_default=True)
@option("--seed", type=int, default=0, show_default=True)
@_json_option
def simulate_games(
    name: FormatName, mode: str | None, teams: int, games: int, seed: int, as_json: bool
) -> None:
    """Play bot games without a server, to see how long one takes."""
    rules = FORMATS[name]
    try:
        options = rules.options.model_validate({"mode": mode})
    except ValidationError as error:
        raise click.UsageError(str(Failure.invalid(error))) from None
    most = rules.table_seats if mode == "table" else MOST_TEAMS
    if not LEAST_TEAMS <= teams <= most:
        raise click.UsageError(f"This game seats {LEAST_TEAMS} to {most:,} teams.")
    questions = builtin_packs()[DEFAULT_PACKS[name]].questions
    deal = Deal(questions, seed, year_clues=year_clues())
    played = simulate(name, deal, options, teams=teams, games=games)
    if as_json:
        click.echo(json.dumps(asdict(played)))
    else:
        click.echo(
            f"{played.finished} of {played.games} games finished. They took "
            f"{played.fewest_questions} to {played.most_questions} questions, "
            f"and the median was {played.median_questions:g}."
        )


def _report(count: int, problems: list[Problem], notices: list[Problem]) -> None:
    for remark in (*problems, *notices):
        click.echo(f"{remark.where}: {remark.message}")
    click.echo(f"Questions: {count}. Problems: {len(problems)}.")
