"""A new version of a document, and its deletion."""

from tests.documents.shop import catalog, entry
from tests.orders.audit import audit
from tests.orders.desk import Desk, pair

LATE, EARLY = "The ferry to the island is late.", "The ferry to the island is early."
GERMAN = {LATE: "Die Fähre zur Insel kommt spät.", "Tide": "Flut", "Quay": "Kai"}


def states(shop, order="o1"):
    return {each["source"]: each["state"] for each in shop.project.items(f"/orders/{order}/results")}


def test_changing_10_of_500_entries_opens_those_10_with_their_old_translations(shop):
    sources = [f"The ferry number {n} leaves from the north quay." for n in range(500)]
    shop.upload(catalog(*sources))
    shop.order()
    shop.work({text: f"Die Fähre Nummer {n} fährt vom Nordkai." for n, text in enumerate(sources)})
    changed = {n: sources[n].replace("north", "south") for n in range(7, 500, 50)}
    uploaded = shop.upload(catalog(*(changed.get(n, text) for n, text in enumerate(sources))))
    assert uploaded.items() >= {"added": 10, "removed": 10, "suggestions": 10, "accepted": 490}.items()

    assert shop.project.post("/quotes", {"documents": ["d"]})["already_accepted"] == 490
    assert shop.order()["progress"]["open"] == 10
    assert list(states(shop, "o2")) == list(changed.values())
    assert [each["suggestion"] for each in shop.sentences() if each["suggestion"]] == [
        {"source": sources[n], "text": f"Die Fähre Nummer {n} fährt vom Nordkai."} for n in changed
    ]
    assert len(shop.project.items("/grades", limit=1_000)) == 500
    assert shop.project.get("/orders/o1").items() >= {"spent": 5_000, "accepted": 500}.items()


def test_an_unlike_sentence_gets_no_suggestion_and_an_old_version_its_work_back(shop):
    shop.upload(catalog(LATE))
    shop.order()
    shop.work(GERMAN)
    assert shop.upload(catalog("Dogs travel free."))["suggestions"] == 0
    assert shop.upload(catalog(LATE))["done"] == 1
    assert [each["text"] for each in shop.project.items("/sentences")] == [LATE]


def test_an_ungraded_acceptance_is_not_bought_again_when_the_result_comes_back_as_the_next_version(shop):
    shop.upload(catalog(LATE))
    shop.order(accept_above=0)
    shop.work(GERMAN, acceptable=None)
    shop.upload(shop.translated() + entry("Tide"))
    shop.order()
    assert list(states(shop, "o2")) == ["Tide"]


def test_a_files_own_translations_pass_on_to_its_next_template(shop):
    shop.upload(catalog(entry("Tide", "Flut"), entry(LATE, GERMAN[LATE])))
    assert shop.upload(catalog("Tide", EARLY)).items() >= {"kept": 1, "sentences": 1}.items()
    assert shop.translated() == catalog(entry("Tide", "Flut"), EARLY)
    assert shop.sentences()[0]["suggestion"] == {"source": LATE, "text": GERMAN[LATE]}
    assert shop.upload(catalog(entry("Tide", "Flut", "#, fuzzy\n")))["sentences"] == 1


def test_an_open_order_stops_buying_what_has_gone_and_takes_it_up_if_it_comes_back(shop):
    shop.upload(catalog("Tide", "Quay"))
    shop.order()
    shop.upload(catalog("Tide", LATE))
    assert states(shop) == {"Tide": "open", "Quay": "cancelled"}
    assert shop.progress("remaining", "ordered") == (2, 1)
    shop.upload(catalog("Tide", "Quay"))
    assert states(shop) == {"Tide": "open", "Quay": "open"}
    audit(shop.project)


def test_someone_at_work_on_a_sentence_that_goes_is_still_paid(shop, database):
    shop.upload(catalog("Tide", "Quay"))
    shop.order()
    finished, abandoned = shop.claim(limit=2)
    shop.upload(catalog(LATE))
    shop.project.save("translations", pair(finished) | {"text": "Flut"})
    Desk(shop.project, database).lapse(abandoned)
    assert shop.claim("bob") == []
    assert shop.project.get("/orders/o1").items() >= {"status": "finished", "spent": 10, "reserved": 0}.items()
    audit(shop.project)


def test_deleting_a_document_keeps_its_work_and_what_other_documents_have(shop):
    shop.upload(catalog("Tide"))
    shop.order()
    shop.work(GERMAN)
    shop.upload(catalog("Tide", "Quay", LATE))
    shop.upload(catalog("Quay"), id="other")
    shop.project.delete("/documents/d")
    assert [each["text"] for each in shop.project.items("/sentences")] == ["Tide", "Quay"]
    assert len(shop.project.items("/translations")) == 1
    shop.project.refused(404, "GET", "/documents/d/translated")


def test_a_deleted_sentence_stays_untranslated(shop):
    shop.upload(file := catalog("Tide", "Quay"))
    shop.project.delete(f"/sentences/{shop.sentences()[0]['id']}")
    assert (shop.texts(), shop.translated()) == (["Quay"], file)
