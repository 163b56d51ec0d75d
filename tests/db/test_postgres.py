"""Database URLs as libpq takes them, and as release 0.1.0 did."""

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from app.db.database import Database
from app.db.migrate import open_database
from app.errors import CannotStart
from tests.deployment.programs import free_port
from tests.support.databases import empty_database

OURS = {"connect_timeout": 5, "keepalives_idle": 30, "client_encoding": "UTF8"}


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgresql://", ""),
        (
            "postgres://u:p%40%2F@h:6/d?connect_timeout=9",
            "user=u password=p@/ host=h port=6 dbname=d connect_timeout=9",
        ),
        (
            "postgresql://a:1,b:2/d?target_session_attrs=primary",
            "host=a,b port=1,2 dbname=d target_session_attrs=primary",
        ),
        ("postgresql://a,b:2", "host=a,b port=,2"),
        ("postgresql://[::1]:1,[::2]:2/d", "host=::1,::2 port=1,2 dbname=d"),
        ("postgresql://%2Frun%2Fpostgresql/d", "host=/run/postgresql dbname=d"),
        ("postgresql:///d?host=/run/postgresql&ssl=true", "host=/run/postgresql dbname=d sslmode=require"),
        ("postgresql://h:6/d?user=u@h&password=a+b", "host=h port=6 dbname=d user=u@h password=a+b"),
        ("postgresql://h/a%20b?options=-c%20search_path%3Dx", "host=h dbname='a b' options='-c search_path=x'"),
        ("postgresql://u:a#b?c@h", "user=u password=a#b?c host=h"),
        ("postgresql://h?client_encoding=latin1", "host=h"),
        ("host=h dbname='a b' password=x/y@z", "host=h dbname='a b' password=x/y@z"),
        (
            "postgresql://h:6/a@b?options=-cTimeZone%3DEtc/GMT+3",
            "host=h port=6 dbname=a@b options=-cTimeZone=Etc/GMT+3",
        ),
        ("postgresql+psycopg://u@a:1,b:2/d", "user=u host=a,b port=1,2 dbname=d"),
        ("postgresql+psycopg2://u:a/b+c=@h/d", "user=u password=a/b+c= host=h dbname=d"),
        ("postgresql://u:a/b?c@h/d", "user=u password=a/b?c host=h dbname=d"),
        ("postgresql://u:12/b@h/d", "user=u password=12/b host=h dbname=d"),
        ("postgresql://h/a b?options=-csearch_path=x", "host=h dbname='a b' options=-csearch_path=x"),
        ("postgresql://h?password=abc==&sslmode=", "host=h password=abc=="),
        ("postgresql://h?sslmode=", "host=h"),
        ("postgresql://u:100%@h/d", "user=u password=100% host=h dbname=d"),
        ("postgresql://u:a b@h/d", "user=u password='a b' host=h dbname=d"),
        ("postgresql://u@server:p@h/d", "user=u@server password=p host=h dbname=d"),
        ("postgresql://u@/d?host=a:1&host=b:2", "user=u host=a,b port=1,2 dbname=d"),
        ("postgresql://h/d?options=-c+search_path%3Dx", "host=h dbname=d options='-c search_path=x'"),
    ],
)
def test_a_url_gives_the_parameters_that_its_writer_meant(url, expected):
    assert Database(url).parameters == OURS | conninfo_to_dict(expected)


def test_the_environments_timeout_counts_unless_the_url_has_one(monkeypatch):
    monkeypatch.setenv("PGCONNECT_TIMEOUT", "30")
    timeouts = [
        Database(f"postgresql://h{query}").parameters["connect_timeout"] for query in ("", "?connect_timeout=9")
    ]
    assert timeouts == ["30", "9"]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://u:secret@h/d?pgbouncer=true", 'does not know: "pgbouncer"'),
        ("host=h password=secret pool=5", 'does not know: "pool"'),
        ("postgresql://u:secret@h:port/d", "must be sqlite"),
        ("jdbc:postgresql://h/d?password=secret", "must be sqlite"),
        ("password=secret words", "must be sqlite"),
        ("sqlite://", "must be sqlite"),
        ("sqlite:///:memory:", "must be sqlite"),
        (" ", "must be sqlite"),
    ],
)
def test_a_url_that_cannot_be_read_is_refused_without_its_password(url, cause):
    with pytest.raises(CannotStart, match=cause) as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("postgres://u@h:6/d?password=secret", "postgresql://u@h:6/d"),
        ("user=u password=secret host=h,::1 port=6 dbname=d", "postgresql://u@h:6,[::1]:6/d"),
        ("service=s", "postgresql:///?service=s"),
    ],
)
def test_a_database_is_named_without_its_password(url, name):
    assert str(Database(url)) == name


def test_a_service_files_timeouts_are_left_alone():
    assert Database("service=s").parameters == {"service": "s", "client_encoding": "UTF8"}


@pytest.mark.postgres
def test_each_hosts_failure_is_named(database_url):
    given = conninfo_to_dict(database_url)
    two = {"host": f"{given['host']},127.0.0.1", "port": f"{given.get('port', '')},{free_port()}"}
    with pytest.raises(CannotStart, match=r'"absent" does not exist.*Connection refused'):
        open_database(make_conninfo(database_url, dbname="absent", **two))


@pytest.mark.postgres
def test_api_and_worker_go_on_to_the_second_host_and_keep_the_urls_options(processes):
    with psycopg.connect(processes.database_url) as connection:
        connection.execute("CREATE SCHEMA own")
        info = connection.info
        hosts, rest = f"127.0.0.1:{free_port()},{info.host}:{info.port}", f"{info.dbname}?user={info.user}"
        url = f"postgresql://{hosts}/{rest}&password={info.password}&connect_timeout=5&options=-csearch_path%3Down%20-cDateStyle%3DSQL"
    server = processes.serve(database_url=url)
    assert server.api.new_project().train()["version"] == 1
    assert "Traceback" not in server.output
    with psycopg.connect(processes.database_url) as connection:
        assert connection.execute("SELECT count(*) FROM own.model_versions").fetchone() == (1,)


@pytest.mark.postgres
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_refused_before_anything_is_made_in_it(tmp_path, encoding):
    with empty_database(tmp_path, f"ENCODING {encoding} LOCALE 'C' TEMPLATE template0") as url:
        with pytest.raises(CannotStart, match=f"has the encoding {encoding}.*createdb --encoding=UTF8"):
            open_database(url)
        with psycopg.connect(url) as connection:
            assert connection.execute("SELECT count(*) FROM pg_stat_user_tables").fetchone() == (0,)


@pytest.mark.postgres
def test_an_option_with_a_wrong_value_is_named(database_url):
    for option in ("sslmode", "connect_timeout", "target_session_attrs"):
        with pytest.raises(CannotStart, match=option):
            open_database(make_conninfo(database_url, **{option: "perhaps"}))
