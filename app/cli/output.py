"""Where the commands put a file that they have made, and how they show progress."""

import shutil
import sys
from pathlib import Path
from typing import IO, TYPE_CHECKING

from app.errors import CannotStart

if TYPE_CHECKING:
    from rich.progress import Progress


def progress_bar(*, counting: bool = False) -> "Progress":
    """A bar on standard error that leaves no trace. It shows "3/10" if `counting`, or else a percentage and a time."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn()) if counting else ()
    return Progress(*columns, console=Console(stderr=True), transient=True)


def write_out(content: IO[bytes], file: Path | None) -> None:
    """Copies the content to the file, or else to standard output."""
    if not file:
        shutil.copyfileobj(content, sys.stdout.buffer)
        return
    try:
        with file.open("wb") as target:
            shutil.copyfileobj(content, target)
    except OSError as error:
        raise CannotStart(f"cannot write {file}: {error.strerror}") from None
