"""Starts the API, with or without a worker beside it."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from app.cli.processes import STOP_SECONDS, stop_with_parent, supervised
from app.db.migrate import open_database
from app.errors import CannotStart
from app.runtime.health.service import SHARED_METRICS_FOLDER
from app.runtime.logs import start_logging
from app.settings import Settings, load_settings


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise CannotStart(f"cannot listen on {host}:{port}: {cause}; choose another --host or --port") from error


def serve(listener: socket.socket, settings: Settings, *, processes: int, with_worker: bool) -> None:
    """Until SIGTERM or SIGINT."""
    config = uvicorn.Config(
        f"{__name__}:{load_app.__name__}",
        factory=True,
        workers=processes,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=not settings.trusted_proxies,  # It would hide the proxy's own address.
        timeout_keep_alive=75,  # Longer than a load balancer's usual 60, so that it never reuses a closing connection.
        timeout_graceful_shutdown=STOP_SECONDS,
        timeout_worker_healthcheck=60,
    )
    # Uvicorn raises the signal again once it has stopped, which by default would skip the clean-up below.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        if with_worker:
            stack.enter_context(supervised(run_worker, "worker"))
        if processes == 1:
            uvicorn.Server(config).run([listener])
        else:
            os.environ[SHARED_METRICS_FOLDER] = stack.enter_context(TemporaryDirectory(prefix="dragoman-metrics-"))
            Multiprocess(config, sockets=[listener]).run()


def load_app() -> ASGIApp:
    with _kept_from_the_collector():
        from app.main import create_app

        return create_app(_enter_process())


def run_worker() -> None:
    with _kept_from_the_collector():
        from app.worker import work

    settings = _enter_process()
    work(open_database(settings.database_url), settings)


@contextmanager
def _kept_from_the_collector() -> Iterator[None]:
    """Or each full collection walks through all the modules: while they load, and later while every request waits."""
    gc.disable()
    yield
    gc.freeze()
    gc.enable()


def _enter_process() -> Settings:
    settings = load_settings()
    start_logging(settings.log_level)
    stop_with_parent()
    return settings
