"""A new version of a document, and its deletion."""

import pytest

from tests.documents.shop import catalog, entry
from tests.formats.support import read
from tests.formats.test_xliff import unit_1, version_1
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


@pytest.mark.parametrize("ending", ["cancelled", "obsolete"])
def test_a_paid_text_that_got_no_verdict_goes_to_graders_before_another_is_bought(shop, ending):
    shop.upload(catalog(LATE))
    shop.order()
    [lease] = shop.work(GERMAN, acceptable=None)
    if ending == "cancelled":
        shop.project.post("/orders/o1/cancel")
    else:
        shop.upload(catalog("Tide"))
        shop.upload(catalog(LATE))
    assert shop.order()["progress"]["grading"] == 1
    assert shop.claim("bob") == []
    shop.project.save("graders", {"id": "gus"})
    [task] = shop.project.post("/graders/gus/claim", {"order": "o2"})["items"]
    shop.project.post(f"/grading-tasks/{task['id']}/answer", {"acceptable": False})
    assert [each["sentence"] for each in shop.claim("bob")] == [lease["sentence"]]


def test_an_order_that_reopens_does_not_hold_what_it_had_let_go(shop):
    shop.upload(catalog("Tide", "Quay"))
    shop.order()
    shop.upload(catalog("Tide"))
    [lease] = shop.work(GERMAN)
    shop.upload(catalog("Tide", "Quay"))
    shop.project.save("grades", pair(lease) | {"acceptable": False})
    shop.order()
    assert (states(shop), states(shop, "o2")) == ({"Tide": "open", "Quay": "cancelled"}, {"Quay": "open"})


def test_the_crowds_text_that_came_back_in_a_file_is_not_carried_over_once_it_is_rejected(shop):
    shop.upload(template := catalog(LATE))
    shop.order()
    [lease] = shop.work(GERMAN)
    shop.upload(shop.translated())
    shop.project.save("grades", pair(lease) | {"acceptable": False})
    assert shop.upload(template)["remaining"] == 1
    assert shop.translated() == template


def test_equal_units_share_a_translation_only_if_it_is_the_only_one_and_fits(shop):
    def targets(*units):
        shop.upload(version_1("".join(unit_1("Open", *each) for each in units)), "xliff")
        shop.order()
        shop.work({"Open": "Auf"})
        return [unit.target for unit in read("xliff", shop.translated()).units]

    verb, adjective, bare = ["<target>Öffnen</target>"], ["<target>Offen</target>"], []
    assert targets(verb, bare) == ["Öffnen", "Öffnen"]
    assert targets(verb, ["", ' maxwidth="4"']) == ["Öffnen", "Auf"]
    assert targets(verb, ['<target state="needs-review-translation">Los</target>']) == ["Öffnen", "Auf"]
    assert targets(verb, adjective, bare) == ["Öffnen", "Offen", "Auf"]
    assert targets(bare, bare) == ["Auf", "Auf"]


def test_a_shared_sentence_has_the_limits_of_the_documents_that_have_it_now(shop):
    def limit_after(limit):
        shop.upload(catalog(entry("Tide", comments=f"#, max-length:{limit}\n")), id="narrow")
        return shop.sentences()[0]["constraints"]["max_length"]

    shop.upload(catalog("Tide"))
    assert (limit_after(5), limit_after(50)) == (5, 50)
    shop.project.delete("/documents/narrow")
    assert shop.sentences()[0]["constraints"] is None


def test_a_documents_sentence_cannot_be_reworded(shop):
    shop.upload(catalog("Tide"))
    path = f"/sentences/{shop.sentences()[0]['id']}"
    assert "in the document 'd'" in shop.project.refused(409, "PATCH", path, {"text": "Quay"})["detail"]
    shop.project.patch(path, {"note": "Of the sea"})
    shop.upload(catalog("Tide"))
    assert shop.sentences()[0]["note"] == "Of the sea"
