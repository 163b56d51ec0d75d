"""The `dragoman` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from app.cli import admin, serving
from app.cli.documents import fetch, translate
from app.cli.experiment import experiment
from app.cli.files import export_file, import_file
from app.cli.score import score
from app.errors import CannotStart, DragomanError

cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
cli.command()(serving.serve)
cli.command()(serving.worker)
cli.command()(translate)
cli.command()(fetch)
cli.command()(score)
cli.command()(experiment)
cli.command("import")(import_file)
cli.command("export")(export_file)
cli.command()(admin.create_key)
cli.command()(admin.copy_database)


@cli.callback(invoke_without_command=True)
def _root(show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Whom to ask to translate each sentence. Settings come from DRAGOMAN_… variables."""
    if show_version:
        print(version("dragoman"))
        raise typer.Exit


def main() -> None:
    try:
        cli()
    except (CannotStart, DragomanError) as error:
        sys.exit(f"dragoman: {error}")
