"""Records what a release must stay compatible with, in a new folder beside this file. Old folders are never changed.

DRAGOMAN_TEST_DATABASE_URL=postgresql://… python -m tests.compatibility.record
"""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.compatibility import open_work
from tests.support.databases import empty_database
from tests.support.everything import fill, read_back
from tests.support.processes import Processes

PROJECT = "recorded"


def record(folder, scratch):
    with empty_database(scratch) as postgres, Processes(f"sqlite:///{scratch}/recorded.db", scratch) as processes:
        api = processes.serve(retrain_delay_seconds=86_400).api
        project = api.new_project(id=PROJECT)
        fill(project)
        key = project.with_role("write").key
        (folder / "open_work.json").write_text(json.dumps(open_work.begin(api)) + "\n")
        for target in (postgres, f"sqlite:///{scratch}/copy.db"):
            processes.run("copy-database", target).check_returncode()

        dump = subprocess.check_output(["pg_dump", "--no-owner", "--no-acl", "--inserts", postgres], text=True)
        # Comments, psql's own commands, and settings that differ between versions of Postgres.
        (folder / "postgres.sql").write_text(re.sub(r"(?m)^(--.*|\\.*|SET .*|)\n", "", dump), encoding="utf-8")
        with closing(sqlite3.connect(scratch / "copy.db")) as copy:
            (folder / "sqlite.sql").write_text("\n".join(copy.iterdump()) + "\n", encoding="utf-8")
        (folder / "replies.json").write_text(json.dumps({"key": key, "replies": read_back(project)}) + "\n")
        (folder / "openapi.json").write_text(json.dumps(api.client.get("/openapi.json").json()) + "\n")


if __name__ == "__main__":
    new_folder = Path(__file__).parent / version("dragoman")
    new_folder.mkdir()
    with TemporaryDirectory() as temporary:
        record(new_folder, Path(temporary))
