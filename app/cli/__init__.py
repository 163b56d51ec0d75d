"""The `dragoman` command."""

import atexit
import gc
import os
import sys

from app.errors import CannotStart, DragomanError


def main() -> None:
    try:
        if sys.argv[1:2] == ["score"]:
            _score(sys.argv[2:])
        else:
            from app.cli.commands import cli

            cli()
    except (CannotStart, DragomanError) as error:
        sys.exit(f"dragoman: {error}")


def _score(arguments: list[str]) -> None:
    """Runs `score` without Typer, which with its Pydantic takes longer to load than BLEU takes to compute."""
    from app.cli import score

    # OpenBLAS would start a thread for each core, and each would spin for a while.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Scoring leaves no cycles to collect, and collections would walk through all the modules, once more at the exit.
    gc.disable()
    atexit.register(gc.freeze)
    try:
        score.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would flush again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
