"""Behind a real nginx, set up as docs/operations.md says, which comes from another address."""

import re
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

from app.errors import CannotStart
from app.main import create_app
from app.settings import load_settings
from tests.deployment.programs import IS_ROOT, free_port, running
from tests.support.api import Api
from tests.support.browser import new_page
from tests.support.people import follow, invite, link_for, open_console, order_of, press, sees

[LOCATION] = re.findall(
    r"```nginx\n(.*?)```", (Path(__file__).parents[2] / "docs/operations.md").read_text(), re.DOTALL
)
PROXY = "127.0.0.2"


@contextmanager
def nginx(location, upstream, port, folder):
    location = location.replace("http://127.0.0.1:8000", upstream)
    temporary = "".join(f"{name}_temp_path {folder};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"{'user root;' * IS_ROOT} daemon off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{port}; proxy_bind {PROXY};\n{location} }} }}"
    )
    with running("nginx", "-e", "stderr", "-c", folder / "nginx.conf", port=port, folder=folder):
        yield


@contextmanager
def proxied_project(upstream, location, public, folder):
    """A project that is reached through nginx, and whose addresses lead back through it. Also gives an invitation."""
    client = httpx2.Client(base_url=public, timeout=600, trust_env=False)
    with nginx(location, upstream, client.base_url.port, folder), client:
        project = order_of(Api(client).new_project(source="sw"), "Kivuko kinaondoka saa sita.")
        link, invitation = link_for(project, "translator", "ann"), invite(project)
        assert [each["url"] for each in (link, invitation)] == [public + each["path"] for each in (link, invitation)]
        assert (
            client.get("/pages/translator", headers={"Origin": "null"}).headers["access-control-allow-origin"] == "null"
        )
        yield project, invitation


def test_with_a_trusted_proxy_an_invitation_and_the_docs_lead_through_it(processes, tmp_path, browser):
    public = f"http://127.0.0.1:{free_port()}/dragoman"
    server = processes.serve("--no-worker", trusted_proxies=f"{PROXY}/31")
    with proxied_project(server.url, LOCATION, public, tmp_path) as (project, invitation):
        project.refused(404, "DELETE", f"/translators/..%2F..%2F{project.id}")
        with new_page(browser, SimpleNamespace(url=public)) as page:
            page.goto(f"{invitation['url']}?PID=carol")
            press(page, "Start")
            sees(page, "Tap the words")
        with browser.new_page() as page:
            page.goto(f"{public}/docs#/Health/check_health")
            with page.expect_response(f"{public}/health") as reply:
                press(page, "Execute")
            assert reply.value.ok


def test_with_a_public_address_the_proxy_need_say_nothing_and_the_console_gives_that_address(
    processes, tmp_path, browser
):
    public = f"http://127.0.0.1:{free_port()}/dragoman"
    server = processes.start("serve", "--port", "0", "--no-worker", public_url=public)
    upstream = server.await_output(r"Listening: (\S+)\n")[1]
    without_prefix = "location /dragoman/ { proxy_pass http://127.0.0.1:8000/; }"
    with proxied_project(upstream, without_prefix, public, tmp_path) as (project, invitation):
        assert f"{public}/pages/report" in server.output
        assert project.client.get("/").headers["location"] == "/dragoman/pages/report"
        assert project.client.get("/pages/static/icon.svg").is_success
        with new_page(browser, SimpleNamespace(url=upstream)) as page:
            open_console(page, project, "write")
            follow(page, "People")
            follow(page, "Invitations")
            press(page, "Show the address")
            expect(page.get_by_label("Address for translators", exact=True)).to_have_value(invitation["url"])


def address_seen(settings, peer, headers, path="", **changes):
    app = create_app(type(settings)(**dict(settings) | changes))
    with TestClient(app, base_url=f"http://inner:8000{path}", client=(peer, 1), headers=headers) as client:
        link = link_for(Api(client).new_project(), "grader", "g")
    return link["url"].removesuffix(link["path"])


@pytest.mark.usefixtures("database")
@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        (
            "10.1.2.3",
            {"Proto": "https", "Host": "a.example", "Prefix": "/x/y/", "Port": "443"},
            "https://a.example/x/y",
        ),
        (
            "::ffff:10.1.2.3",
            {"Proto": "https, http", "Host": "a.example, inner", "Port": "8443"},
            "https://a.example:8443",
        ),
        ("10.1.2.3", {"Proto": "data", "Host": "a.example/x", "Prefix": "//b.example"}, "http://inner:8000"),
        ("10.1.2.3", {"Host": "[::1]:81", "Port": "80", "Prefix": "/'><b>"}, "http://[::1]:81"),
        ("11.1.2.3", {"Proto": "https", "Host": "a.example", "Prefix": "/x"}, "http://inner:8000"),
    ],
)
def test_only_a_trusted_proxys_well_formed_headers_count(settings, peer, forwarded, expected):
    headers = {f"X-Forwarded-{name}": value for name, value in forwarded.items()}
    assert address_seen(settings, peer, headers, trusted_proxies="10.0.0.0/8, 192.168.0.1") == expected


@pytest.mark.usefixtures("database")
@pytest.mark.parametrize("path", ["", "/x"])
def test_the_public_address_wins_whether_or_not_the_prefix_was_taken_off(settings, path):
    both = {"public_url": "https://a.example/x/", "trusted_proxies": "*"}
    assert address_seen(settings, "10.1.2.3", {"X-Forwarded-Host": "b.example"}, path, **both) == "https://a.example/x"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "a.example"),
        ("PUBLIC_URL", "https://a.example/x?y"),
        ("PUBLIC_URL", "https://:pw@a.example"),
        ("PUBLIC_URL", "https://a.example/pages"),
        ("TRUSTED_PROXIES", "nginx"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(f"DRAGOMAN_{name}", value)
    with pytest.raises(CannotStart, match=f"DRAGOMAN_{name}"):
        load_settings()
