import pytest
from sqlalchemy import text


def test_a_key_works_until_it_is_revoked_and_is_stored_only_as_a_hash(api, project, database):
    issued = api.post("/keys", {"role": "write", "project": project.id, "name": "platform"})
    holder = project.with_key(issued["key"])
    holder.save("translators", {"id": "a"})
    with database.reading() as session:
        assert issued["key"][4:] not in str(session.execute(text("SELECT * FROM api_keys")).all())

    api.delete(f"/keys/{issued['id']}")
    holder.refused(401, "GET", "")
    record = api.get(f"/keys/{issued['id']}")
    assert record["revoked_at"]
    assert "key" not in record


@pytest.mark.parametrize(
    "new", [{"role": "read"}, {"role": "admin", "project": "p"}, {"role": "read", "project": "none"}]
)
def test_a_keys_role_and_project_must_fit(api, new):
    assert api.refused(422, "POST", "/keys", new)["detail"].startswith("project:")


@pytest.mark.parametrize("header", [b"Bearer wrong", b"Basic abc", b"Bearer", "Bearer ключ".encode()])
def test_a_wrong_key_is_challenged(project, header):
    reply = project.send("GET", "", headers={"Authorization": header})
    assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_a_projects_key_sees_nothing_of_another(api, project):
    other = api.new_project()
    job, key = other.post("/trainings"), project.with_role("write").key
    outsider = api.with_key(key)
    assert [each["id"] for each in outsider.items("/projects")] == [project.id]
    outsider.refused(404, "GET", f"/jobs/{job['id']}")
    assert other.with_role("read").root.get(f"/jobs/{job['id']}")["id"] == job["id"]


def test_a_read_key_may_ask_for_a_queue(crowd):
    assert len(crowd.with_role("read").post("/queue", {"sentence": "s1"})["queue"]) == 3


def test_only_the_named_origins_may_call_from_a_browser(project):
    def allowed(origin):
        asks = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization",
        }
        return project.with_key(None).send("OPTIONS", "/queue", headers=asks).headers.get("access-control-allow-origin")

    assert allowed("https://dashboard.example") == "https://dashboard.example"
    assert allowed("https://elsewhere.example") is None


def test_any_key_can_ask_what_it_is(project):
    assert project.root.get("/caller") == {"role": "admin", "project": None}
    assert project.with_role("read").root.get("/caller") == {"role": "read", "project": project.id}
