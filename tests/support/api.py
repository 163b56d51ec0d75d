"""A thin client, so that tests read as what a platform would do."""

import time
from uuid import uuid4

ADMIN_KEY = "the-admin-key-of-the-tests"


def eventually(check, seconds=120):
    """The first true value of `check`. The limit only ends a hang; it is not a measure of speed."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "what the test waited for never happened"
        time.sleep(0.05)
    return value


class Api:
    def __init__(self, client, key=ADMIN_KEY, prefix="/v1"):
        self.client, self.key, self.prefix = client, key, prefix

    @property
    def id(self):
        return self.prefix.rsplit("/", 1)[1]

    @property
    def root(self):
        return Api(self.client, self.key)

    def with_key(self, key):
        return Api(self.client, key, self.prefix)

    def with_role(self, role):
        return self.with_key(self.root.post("/keys", {"role": role, "project": self.id})["key"])

    def at_project(self, id_):
        return Api(self.client, self.key, f"/v1/projects/{id_}")

    def new_project(self, source="en", target="de", **settings):
        new = {"id": f"p-{uuid4().hex[:12]}", "source_language": source, "target_language": target, **settings}
        return self.at_project(self.root.post("/projects", new)["id"])

    def send(self, method, path, body=None, headers=None, **options):
        authorization = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        return self.client.request(
            method, self.prefix + path, json=body, headers=authorization | (headers or {}), **options
        )

    def call(self, method, path, body=None, **options):
        reply = self.send(method, path, body, **options)
        assert reply.is_success, f"{method} {path}: {reply.status_code} {reply.text[:2000]}"
        return reply.json() if reply.content else None

    def refused(self, status, method, path, body=None, **options):
        """The problem document."""
        reply = self.send(method, path, body, **options)
        assert (reply.status_code, reply.headers.get("content-type")) == (status, "application/problem+json"), (
            reply.text
        )
        assert reply.json()["status"] == status
        return reply.json()

    def get(self, path="", **query):
        return self.call("GET", path, params=query)

    def post(self, path, body=None, **options):
        return self.call("POST", path, {} if body is None else body, **options)

    def patch(self, path, body):
        return self.call("PATCH", path, body)

    def delete(self, path=""):
        return self.call("DELETE", path)

    def save(self, collection, *items):
        return self.post(f"/{collection}", {"items": list(items)})

    def items(self, path, **query):
        """Every page of a list."""
        page = self.get(path, **query)
        items = page["items"]
        while page["next_cursor"]:
            page = self.get(path, **query, cursor=page["next_cursor"])
            items += page["items"]
        return items

    def wait(self, job):
        """The job once it has ended, well or not."""

        def ended():
            current = self.root.get(f"/jobs/{job['id']}")
            return current["status"] in ("succeeded", "failed") and current

        return eventually(ended)

    def result(self, job):
        job = self.wait(job)
        assert job["status"] == "succeeded", job["error"]
        return job["result"]

    def train(self):
        return self.result(self.post("/trainings"))


def places(problem):
    """The (item, field) of each fault."""
    return [(fault["item"], fault["field"]) for fault in problem["errors"]]


def shortened_to(reply, shown):
    """The reply without the fields, and the last items, that `shown` leaves out."""
    if isinstance(shown, dict):
        return {name: shortened_to(reply[name], value) for name, value in shown.items()}
    if isinstance(shown, list):
        return [shortened_to(*pair) for pair in zip(reply, shown, strict=False)]
    return reply
