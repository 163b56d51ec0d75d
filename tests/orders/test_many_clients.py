"""Sixteen clients at once, against two real API processes."""

import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.orders.audit import audit, most_at_once
from tests.orders.desk import Desk, pair

CLIENTS, CAPACITY, PRICE, BUDGET = 16, 2, 7, 300
PEOPLE = [f"t{k}" for k in range(6)]


def test_nothing_is_leased_or_paid_twice_and_no_limit_is_passed(processes):
    with ThreadPoolExecutor() as pool:
        servers = list(pool.map(lambda _: processes.serve("--no-worker").api, range(2)))
    project = servers[0].new_project()
    desk = Desk(project).with_crowd(PEOPLE, 60, PRICE)
    project.save("translators", *({"id": id_, "capacity": CAPACITY} for id_ in PEOPLE))
    desk.order(*desk.sentences[:50], budget=BUDGET)
    desk.order(*desk.sentences[50:], id="other")
    together, given = Barrier(CLIENTS, timeout=300), []

    def client(number):
        desk, rng = Desk(servers[number % 2].at_project(project.id)), random.Random(number)
        for turn in range(7):
            order = "other" if (number + turn) % 5 == 0 else "o"
            together.wait()
            given.extend(desk.assign(order=order) if number == turn else desk.claim(rng.choice(PEOPLE), 2, order))
            together.wait()
            # Every client posts the same translations, and half of them grade at the same time.
            latest = given[-len(PEOPLE) * CAPACITY :]
            desk.project.save("translations", *({**dict(work), "text": "Gleich."} for work in as_pairs(latest)))
            if number % 2:
                desk.grade(rng.choice(latest), rng.random() < 0.5)

    def as_pairs(leases):
        return {tuple(pair(lease).items()) for lease in leases}

    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(client, range(CLIENTS)))

    assignments = audit(project)
    assert Counter(each["id"] for each in given) == Counter(each["id"] for each in assignments)
    assert desk.totals()[1:3] == (BUDGET // PRICE * PRICE, 0)
    for field, values, limit in (("translator", PEOPLE, CAPACITY), ("sentence", desk.sentences, 1)):
        assert max(most_at_once([each for each in assignments if each[field] == value]) for value in values) == limit
