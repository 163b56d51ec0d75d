"""The rules that an order keeps whatever happens, checked from outside."""

from collections import Counter
from itertools import accumulate


def audit(project):
    """Returns the assignments. Nothing else may be writing."""
    assignments = project.items("/assignments", limit=10_000)
    leases = [each for each in assignments if each["status"] == "leased"]
    paid = [each for each in assignments if each["status"] == "submitted"]
    named = [
        (each["translator"], each["sentence"]) for each in paid + leases if each["translator"] and each["sentence"]
    ]
    assert len({each["sentence"] for each in leases}) == len(leases)
    assert len(set(named)) == len(named)
    held = Counter(each["translator"] for each in leases)
    for person in project.items("/translators"):
        assert person["capacity"] is None or held[person["id"]] <= person["capacity"]

    verdicts = {
        (each["translator"], each["sentence"]): each["verdict"] for each in project.items("/grades", limit=10_000)
    }
    unfinished = []
    for order in project.items("/orders"):
        own_paid, own_leases = ([each for each in some if each["order"] == order["id"]] for some in (paid, leases))
        assert order["spent"] == sum(each["price"] for each in own_paid)
        assert order["reserved"] == sum(each["price"] for each in own_leases)
        assert order["budget"] is None or order["spent"] + order["reserved"] <= order["budget"]
        owed = sum(each["owed"] for each in project.items(f"/orders/{order['id']}/payments"))
        assert owed + order["spent_on_erased"] == order["spent"]

        results = project.items(f"/orders/{order['id']}/results", limit=10_000)
        assert +Counter(order["progress"]) == Counter(each["state"] for each in results)
        assert {each["sentence"] for each in results if each["state"] == "leased"} == {
            each["sentence"] for each in own_leases
        }
        assert not (order["without_graders"] and order["progress"]["grading"])
        assert order["spot_checks"]["drawn"] == sum(each["spot_check"] for each in own_paid)
        under_way = any(each["state"] in ("open", "leased", "grading") for each in results)
        assert under_way == (order["status"] in ("open", "paused"))
        unfinished += [each["sentence"] for each in results if under_way]
        for result in results:
            assert result["attempts"] <= order["max_attempts"]
            if any(verdict for (_, sentence), verdict in verdicts.items() if sentence == result["sentence"]):
                assert result["state"] == "accepted"
            elif result["state"] == "accepted":
                assert result["judged"] == "ungraded" or result["translator"] is None
    assert len(set(unfinished)) == len(unfinished)
    return assignments


def most_at_once(leases):
    """Of translators' or graders' leases. One that is still held has no end."""
    ends = [(each["ended_at"], -1) for each in leases if each["ended_at"]]
    moments = [(each["created_at"], 1) for each in leases] + ends
    return max(accumulate(change for _, change in sorted(moments)), default=0)
