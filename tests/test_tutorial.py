import json
import os
import re
import subprocess
from pathlib import Path

from tests.support.api import ADMIN_KEY, shortened_to

TUTORIAL = Path(__file__).parent.parent / "docs" / "tutorial.md"
END_OF_BLOCK = "-- end of block --"


def test_the_tutorial_runs_and_gets_the_replies_that_it_shows(processes):
    blocks = re.findall(r"```sh\n(.*?)```(?:\n\n```json\n(.*?)```)?", TUTORIAL.read_text(encoding="utf-8"), re.DOTALL)
    script = "".join(f"{commands}echo '{END_OF_BLOCK}'\n" for commands, _ in blocks)
    environment = os.environ | {"URL": processes.serve().url, "KEY": ADMIN_KEY, "no_proxy": "*"}
    run = subprocess.run(["bash", "-ec", script], env=environment, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stdout + run.stderr

    outputs = run.stdout.split(END_OF_BLOCK)[:-1]
    compared = [
        (json.loads(output), json.loads(shown)) for output, (_, shown) in zip(outputs, blocks, strict=True) if shown
    ]
    assert len(compared) == TUTORIAL.read_text(encoding="utf-8").count("```json")
    for reply, shown in compared:
        assert shortened_to(reply, shown) == shown
