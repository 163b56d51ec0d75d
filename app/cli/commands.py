"""The subcommands, as Typer knows them. Each imports what it needs when it runs, so that `--help` is instant."""

from collections.abc import Callable
from typing import Annotated

import typer

from app.cli import admin, score, serving
from app.cli.documents import fetch, translate
from app.cli.experiment import experiment
from app.cli.files import export_file, import_file

# Plain help, since loading Rich to draw it would double the time.
cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@cli.callback(invoke_without_command=True)
def _root(show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Whom to ask to translate each sentence. Settings come from DRAGOMAN_… variables."""
    if show_version:
        from importlib.metadata import version

        print(version("dragoman"))
        raise typer.Exit


def _add(name: str, command: Callable[..., None]) -> None:
    # Without a short help of its own, the list of commands would cut each off after a few words.
    cli.command(name, short_help=(command.__doc__ or "").partition("\n\n")[0])(command)


def _score(context: typer.Context) -> None:
    score.run(context.args)


_add("serve", serving.serve)
_add("worker", serving.worker)
_add("translate", translate)
_add("fetch", fetch)
cli.command(
    "score",
    short_help=score.SUMMARY,
    add_help_option=False,
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
)(_score)
_add("experiment", experiment)
_add("import", import_file)
_add("export", export_file)
_add("create-key", admin.create_key)
_add("copy-database", admin.copy_database)
