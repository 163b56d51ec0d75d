"""What the commands' options have in common."""

from typing import Annotated

import typer

Project = Annotated[str, typer.Argument(help="The project's id, in the database of DRAGOMAN_DATABASE_URL.")]


def listed(option: list[str] | None) -> list[str]:
    """The names in an option that may be repeated, hold commas, or both."""
    return ",".join(option or ()).lower().replace(",", " ").split()
