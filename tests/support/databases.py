import os
from contextlib import contextmanager
from uuid import uuid4

import psycopg
from sqlalchemy import make_url

POSTGRES_SERVER = os.environ.get("DRAGOMAN_TEST_DATABASE_URL")


@contextmanager
def empty_database(folder, options=""):
    """The URL of a new database of the kind under test."""
    if not POSTGRES_SERVER:
        yield f"sqlite:///{folder}/{uuid4().hex[:8]}.db"
        return
    name = f"dragoman_test_{uuid4().hex[:12]}"
    with psycopg.connect(POSTGRES_SERVER, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} {options}")
    try:
        yield make_url(POSTGRES_SERVER).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(POSTGRES_SERVER, autocommit=True) as server:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def outage(database_url):
    """What a restart does to its clients, without restarting a server that other tests share."""
    name = make_url(database_url).database
    with psycopg.connect(POSTGRES_SERVER, autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])
        yield
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
