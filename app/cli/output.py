"""Where the commands put a file that they have made."""

import shutil
import sys
from pathlib import Path
from typing import IO

from app.errors import CannotStart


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
