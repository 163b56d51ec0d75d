"""Webhooks here lead only to receivers that these tests start on the loopback address."""

import socket
import ssl
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
import trustme
from starlette.testclient import TestClient

from app.db.migrate import open_database
from app.main import create_app
from app.runtime.events import sending
from app.settings import Settings
from tests.support.api import ADMIN_KEY, Api
from tests.support.databases import empty_database


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        receiver, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        receiver.requests.append((dict(self.headers), body))
        receiver.may_answer.wait()
        self.send_response(receiver.status)
        self.send_header("Location", receiver.location)
        if receiver.retry_after:
            self.send_header("Retry-After", receiver.retry_after)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """It holds its port from the start, and refuses connections until `start`. It echoes what it is sent."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.url = self.location = f"http://127.0.0.1:{self.server_port}/hook"
        self.requests, self.status, self.may_answer, self._stack = [], 200, Event(), ExitStack()
        self.retry_after = None
        self.may_answer.set()

    def secured_by(self, certificate):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(context)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        return self

    def start(self):
        self.server_activate()
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        self._stack.callback(self.shutdown)
        return self

    def stop(self):
        self.may_answer.set()
        self._stack.close()
        self.server_close()


@pytest.fixture
def new_receiver():
    receivers = []
    yield lambda: receivers.append(Receiver()) or receivers[-1]
    for receiver in receivers:
        receiver.stop()


@pytest.fixture
def receiver(new_receiver):
    return new_receiver().start()


@pytest.fixture
def look_ups(monkeypatch):
    """The names that are looked up. That of the receiver, `receiver.test`, leads to the loopback address."""
    look_up, asked = socket.getaddrinfo, []

    def to_the_receiver(host, *arguments, **options):
        asked.append(host)
        return look_up("127.0.0.1" if host == "receiver.test" else host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", to_the_receiver)
    return asked


@pytest.fixture
def authority(monkeypatch):
    """The only certificate authority that deliveries trust."""
    authority = trustme.CA()
    with authority.cert_pem.tempfile() as path:
        monkeypatch.setenv("SSL_CERT_FILE", path)
        sending._trusted_authorities.cache_clear()
        yield authority
    sending._trusted_authorities.cache_clear()


@pytest.fixture(scope="module")
def lenient(tmp_path_factory):
    """An API that allows private targets, its database and its settings. No worker but the test's own sees them."""
    with empty_database(tmp_path_factory.mktemp("webhooks")) as url:
        settings = Settings(
            database_url=url, api_key=ADMIN_KEY, allow_private_webhooks=True, webhook_retry_seconds=1e-9
        )
        database = open_database(url)
        with TestClient(create_app(settings)) as client:
            yield Api(client), database, settings
        database.close()
