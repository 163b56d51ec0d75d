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
from tests.support.people import follow, invite, link_for, order_of, press, sees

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


@pytest.mark.parametrize("setting", ["public_url", "trusted_proxies"])
def test_links_pages_and_docs_lead_through_the_proxy(processes, tmp_path, browser, setting):
    port = free_port()
    public = f"http://127.0.0.1:{port}/dragoman"
    server = processes.start(
        "serve", "--port", "0", "--no-worker", **{setting: public if setting == "public_url" else "127.0.0.2/31"}
    )
    upstream = server.await_output(r"(?:Listening: |Docs: +(?!\S*dragoman))(http://[\d.:]+)")[1]
    # With the public address, the proxy need say nothing. Here it takes the prefix off too.
    location = (
        LOCATION if setting == "trusted_proxies" else "location /dragoman/ { proxy_pass http://127.0.0.1:8000/; }"
    )
    with (
        nginx(location, upstream, port, tmp_path),
        httpx2.Client(base_url=public, timeout=600, trust_env=False) as client,
    ):
        project = order_of(Api(client).new_project(), "The ferry leaves at noon.")
        link, invitation = link_for(project, "translator", "ann"), invite(project)
        assert [each["url"] for each in (link, invitation)] == [public + each["path"] for each in (link, invitation)]
        assert client.get("/openapi.json").json()["servers"] == [{"url": "/dragoman"}]
        assert (
            "null" in client.get("/pages/translator", headers={"Origin": "null"}).headers["access-control-allow-origin"]
        )

        if location == LOCATION:
            project.refused(404, "DELETE", f"/translators/..%2F..%2F{project.id}")

        with new_page(browser, SimpleNamespace(url=public)) as page:
            page.goto(f"{invitation['url']}?PID=carol")
            press(page, "Start")
            sees(page, "Which of these words")

            page.goto(public)
            page.get_by_label("API key").fill(project.with_role("write").key)
            press(page, "Open")
            sees(page, project.id)
            follow(page, "People")
            follow(page, "Invitations")
            press(page, "Show the address")
            expect(page.get_by_label("Address for translators", exact=True)).to_have_value(invitation["url"])

        with browser.new_page() as page:
            page.goto(f"{public}/docs#/Health/check_health")
            with page.expect_response(f"{public}/health") as reply:
                press(page, "Execute")
            assert reply.value.ok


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
