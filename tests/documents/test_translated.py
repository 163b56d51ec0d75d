"""Which translations go into the file."""

import pytest

from tests.documents.shop import catalog, entry
from tests.orders.desk import pair

FERRY, FAEHRE = "The ferry is late.", "Die Fähre ist verspätet."


def test_only_accepted_translations_are_in_the_file_and_count_as_done(shop):
    shop.upload(catalog("Tide", "Quay", "The old ferry", entry("Port", "Hafen")))
    shop.order()
    leases = {"Tide": "Flut", "Quay": "Bahnhof", "The old ferry": "Die alte Fähre"}
    by_source = {each["id"]: each["text"] for each in shop.sentences()}
    pairs = {by_source[each["sentence"]]: pair(each) for each in shop.work(leases, acceptable=None)}
    shop.project.save(
        "grades", pairs["Tide"] | {"acceptable": True, "correction": "Gezeiten"}, pairs["Quay"] | {"acceptable": False}
    )
    assert shop.translated() == catalog(entry("Tide", "Gezeiten"), "Quay", "The old ferry", entry("Port", "Hafen"))
    assert shop.progress("accepted", "remaining", "remaining_words", "ordered", "done") == (1, 2, 4, 2, 0.5)


def test_an_ungraded_acceptance_is_marked_until_a_grader_has_seen_it(shop):
    shop.upload(catalog(FERRY))
    shop.order(accept_above=0)
    [lease] = shop.work({FERRY: FAEHRE}, acceptable=None)
    assert shop.translated() == catalog(entry(FERRY, FAEHRE, "#, fuzzy\n"))
    assert shop.progress("accepted", "accepted_ungraded") == (1, 1)
    shop.project.save("grades", pair(lease) | {"acceptable": True})
    assert shop.translated() == catalog(entry(FERRY, FAEHRE))
    shop.project.save("grades", pair(lease) | {"acceptable": False})
    assert shop.translated() == catalog(FERRY)


def test_an_orders_terms_decide_what_is_accepted(shop):
    shop.upload(catalog(FERRY))
    shop.order(min_verdicts=2)
    [lease] = shop.work({FERRY: FAEHRE})
    assert shop.translated() == catalog(FERRY)
    shop.project.save("grades", pair(lease) | {"grader": "second", "acceptable": True})
    assert shop.translated() == catalog(entry(FERRY, FAEHRE))


def test_without_an_order_the_best_graded_translation_goes_in(shop):
    shop.project.patch("", {"accept_at": 4})
    shop.upload(catalog("Tide"))
    about = {"sentence": shop.sentences()[0]["id"]}
    for translator, text, score in [("ann", "Flut", 4), ("bob", "Gezeiten", 5)]:
        shop.project.save("translations", about | {"translator": translator, "text": text})
        shop.project.save("grades", about | {"translator": translator, "score": score})
    assert shop.translated() == catalog(entry("Tide", "Gezeiten"))
    assert shop.order()["status"] == "finished"


def test_an_erased_translators_text_leaves_the_file_and_can_be_ordered_again(shop):
    shop.upload(catalog(FERRY))
    shop.order()
    shop.work({FERRY: FAEHRE})
    shop.project.delete("/translators/ann")
    assert shop.translated() == catalog(FERRY)
    assert shop.order()["progress"]["open"] == 1


def test_limits_are_checked_wherever_a_text_is(shop):
    shop.upload(catalog(entry("Book now", comments="#, max-length:10\n")))
    shop.order(refuse_errors=True)
    [lease] = shop.claim()
    too_long = {"text": "Jetzt reservieren"}
    found = shop.project.post("/checks", {"sentence": lease["sentence"]} | too_long)["findings"]
    assert [each["check"] for each in found] == ["max_length"]
    shop.project.refused(422, "POST", "/translations", {"items": [pair(lease) | too_long]})
    shop.project.save("translations", pair(lease) | {"text": "Buchen"})
    grade = pair(lease) | {"acceptable": True, "correction": too_long["text"]}
    assert shop.project.refused(422, "POST", "/grades", {"items": [grade]})["errors"][0]["check"] == "max_length"


def test_a_translation_that_a_new_limit_makes_too_long_is_found_and_marked(shop):
    shop.upload(catalog("Book now"))
    shop.order()
    shop.work({"Book now": "Jetzt reservieren"})
    shop.upload(catalog(entry("Book now", comments="#, max-length:10\n")))
    assert [each["check"] for each in shop.project.items("/translations")[0]["findings"]] == ["max_length"]
    assert "#, fuzzy, max-length:10" in shop.translated()


@pytest.mark.parametrize("export", ["accepted", "orders/o1"])
def test_dragoman_reads_its_own_xliff_export(shop, export):
    shop.upload(catalog(FERRY, "The <b>quay</b> & the tide."))
    shop.order(accept_above=0)
    work = shop.work({FERRY: FAEHRE, "The <b>quay</b> & the tide.": "Der <b>Kai</b> & die Flut."}, acceptable=None)
    shop.project.save("grades", pair(work[0]) | {"acceptable": True})
    exported = shop.project.send("GET", f"/exports/{export}", params={"format": "xliff"}).content
    uploaded = shop.upload(exported, "xliff", "export")
    assert (uploaded["kept"], uploaded["accepted_ungraded"], uploaded["notices"]) == (1, int(export != "accepted"), [])
    if export == "accepted":
        assert shop.translated("export").encode() == exported


def test_neighbours_come_with_their_accepted_translations(shop):
    shop.upload(catalog("One", entry("Two", "Zwei"), "Three", "Four", "Five", "Six", "Seven"))
    shop.order()
    shop.work({"Three": "Drei"})
    [four] = [each["id"] for each in shop.sentences() if each["text"] == "Four"]
    assert shop.project.get(f"/sentences/{four}/neighbours") == {
        "before": [{"source": "Two", "translation": "Zwei"}, {"source": "Three", "translation": "Drei"}],
        "after": [{"source": "Five", "translation": None}, {"source": "Six", "translation": None}],
    }
