"""Real `dragoman` processes, each in a process group of its own."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from uuid import uuid4

import httpx2

from tests.support.api import ADMIN_KEY, Api, eventually

DRAGOMAN = Path(sys.executable).with_name("dragoman")


class Process:
    def __init__(self, arguments, environment, log):
        self._log = log
        with log.open("wb") as output:
            self.popen = subprocess.Popen(
                arguments, env=environment, stdout=output, stderr=output, start_new_session=True
            )

    @property
    def output(self):
        return self._log.read_text()

    def await_output(self, pattern):
        def found():
            ended = self.popen.poll() is not None
            match = re.search(pattern, self.output)
            assert match or not ended, self.output
            return match

        return eventually(found)

    def kill(self):
        """SIGKILL to the process and all its children."""
        with suppress(ProcessLookupError):
            os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()


class Processes(ExitStack):
    """Settings are given by their names in `Settings`."""

    def __init__(self, database_url, folder, command=DRAGOMAN):
        super().__init__()
        self.database_url, self._folder, self._command = database_url, folder, command

    def start(self, *arguments, **settings):
        process = Process([self._command, *arguments], self._environment(settings), self._folder / f"{uuid4().hex}.log")
        self.callback(process.kill)
        return process

    def run(self, *arguments, **settings):
        """A command that ends by itself."""
        return subprocess.run(
            [self._command, *arguments], env=self._environment(settings), capture_output=True, text=True, timeout=600
        )

    def worker(self, **settings):
        process = self.start("worker", **settings)
        process.await_output("the worker is ready")
        return process

    def serve(self, *arguments, **settings):
        """The process has a `url`, a `database_url`, and an `api` with the admin key."""
        process = self.start("serve", "--port", "0", *arguments, **settings)
        process.database_url = self.database_url
        process.url = process.await_output(r"(http://\S+)/docs")[1]
        process.api = Api(self.enter_context(httpx2.Client(base_url=process.url, timeout=600, trust_env=False)))
        assert process.api.client.get("/health").is_success
        return process

    def _environment(self, settings):
        settings = {"database_url": self.database_url, "api_key": ADMIN_KEY} | settings
        return os.environ | {f"DRAGOMAN_{name.upper()}": str(value) for name, value in settings.items()}
