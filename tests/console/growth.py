"""A simulated project of any size, and what each of the console's screens loads from it."""

import time
from collections import Counter
from contextlib import contextmanager
from urllib.parse import urlsplit

from sqlalchemy import Engine, event

from app.runtime.fields import MAX_BATCH_ITEMS
from tests.console.steps import visit
from tests.orders.desk import GERMAN, TEXTS
from tests.support.api import Api

TRANSLATIONS_EACH = 10
SCREENS = [
    *("", "files", "instructions", "orders", "orders/o", "new-order", "work", "work?search=ferry&status=accepted"),
    *("translators", "translators?sort=accepted&search=t", "translators/t0", "graders", "graders/g0", "invitations"),
    *("queue?text=The+ferry+left.", "payments", "method", "settings"),
]


def fill(project, size):
    """`size` translators, who have translated a document of so many sentences ten times over, and an order of as many
    other sentences, in which three in ten have been handed in."""

    def save(collection, items):
        for start in range(0, len(items), MAX_BATCH_ITEMS):
            project.save(collection, *items[start : start + MAX_BATCH_ITEMS])

    save("translators", [{"id": f"t{k}", "price": 10, "capacity": 1} for k in range(size)])
    text = "\n\n".join(f"{n}: {TEXTS[n % 2]}" for n in range(size))
    project.call("POST", "/documents", content=text.encode(), params={"id": "d", "format": "text"})
    sentences = [each["id"] for each in project.items("/sentences", limit=MAX_BATCH_ITEMS)]
    known = [
        {"id": id_, "text": f"{n}: {TEXTS[n % 2]}", "references": [GERMAN[n % 2]]} for n, id_ in enumerate(sentences)
    ]
    save("sentences", known)
    work = [(k, (k + turn) % size, turn) for k in range(size) for turn in range(TRANSLATIONS_EACH)]

    def about(k, n):
        return {"translator": f"t{k}", "sentence": sentences[n]}

    save("clicks", [about(k, n) | {"unknown": ["the"] * (k % 2)} for k, n, turn in work if turn < 2])
    save("translations", [about(k, n) | {"text": f"{n}: {'Ja, ' * turn}{GERMAN[n % 2]}"} for k, n, turn in work])
    grades = [(k, n, turn) for k, n, turn in work if turn < 3]
    save("grades", [about(k, n) | {"grader": f"g{turn}", "score": 3 + (k + turn * turn) % 3} for k, n, turn in grades])

    save("sentences", [{"id": f"new{n}", "text": TEXTS[0]} for n in range(size)])
    project.post("/orders", {"id": "o", "sentences": [f"new{n}" for n in range(size)], "budget": 3 * size + 5})
    leases = [
        lease
        for k in range(3 * size // 10)
        for lease in project.post("/orders/o/claim", {"translator": f"t{k}"})["items"]
    ]
    save(
        "translations",
        [{"translator": each["translator"], "sentence": each["sentence"], "text": GERMAN[0]} for each in leases],
    )
    project.train()
    project.result(project.post("/evaluations", {"metrics": ["bleu"], "max_comparisons": 0}))


def loads_of(page, project, client):
    """For each screen: its `requests`, the `items` in their replies, the `rows` that they read from the database once
    the model is in memory, and their `seconds`. `client` is an API in this process, on the same database."""
    loads, again = {}, Api(client, prefix="")
    # A screen reloads by itself only in a tab that is in sight.
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true }).title")
    for screen in SCREENS:
        with _listening(page) as requests:
            visit(page, project, screen)
        loads[screen] = load = Counter(requests=len(requests))
        for request in requests:
            call = request.method, urlsplit(request.url)._replace(scheme="", netloc="").geturl(), request.post_data_json
            again.call(*call)
            with _counting_rows(load):
                started = time.perf_counter()
                load["items"] += _items_in(again.call(*call))
                load["seconds"] += time.perf_counter() - started
    return loads


@contextmanager
def _listening(page):
    requests = []

    def note(request):
        if "/v1/" in request.url:
            requests.append(request)

    page.on("request", note)
    yield requests
    page.remove_listener("request", note)


@contextmanager
def _counting_rows(load):
    def count(_, row):
        load["rows"] += 1
        return row

    def after(connection, cursor, *_):
        is_sqlite = connection.dialect.name == "sqlite"
        cursor.row_factory = count if is_sqlite else lambda _: lambda values: count(cursor, tuple(values))

    event.listen(Engine, "after_cursor_execute", after)
    try:
        yield
    finally:
        event.remove(Engine, "after_cursor_execute", after)


def _items_in(reply):
    """The objects in all its lists."""
    if isinstance(reply, list):
        return sum(isinstance(each, dict) + _items_in(each) for each in reply)
    return sum(map(_items_in, reply.values())) if isinstance(reply, dict) else 0
