"""What the commands' options have in common."""

from typing import Annotated

import typer

Project = Annotated[str, typer.Argument(help="The project's id, in the database of DRAGOMAN_DATABASE_URL.")]
