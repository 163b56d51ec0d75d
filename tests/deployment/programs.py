"""Other people's servers, each started on the loopback address for one test."""

import os
import shutil
import socket
from contextlib import contextmanager

import pytest

from tests.support.api import eventually
from tests.support.processes import Process

IS_ROOT = os.geteuid() == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(name, *arguments, port, folder):
    if not (program := shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")):
        pytest.skip(f"{name} is not installed")
    process = Process([program, *arguments], os.environ, folder / f"{name}.log")

    def is_listening():
        assert process.popen.poll() is None, process.output
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(is_listening)
        yield process
    finally:
        process.kill()
