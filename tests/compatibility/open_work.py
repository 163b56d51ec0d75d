"""Work that is under way when a release is recorded: a document of each format, half translated, with a lease, a draft,
a link and an invitation. A download reads the stored file again, so a later reader must find the same units in it."""

from tests.documents.shop import Shop, catalog
from tests.support.people import invite, join, link_for, visitor

PROJECT = "under-way"
DRAFT = "Halb fert"
_XLIFF = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="a" datatype="plaintext" source-language="en" target-language="de"><body>
<trans-unit id="1"><source>Board <g id="b">now</g>.</source></trans-unit>
<trans-unit id="2"><source>Mind the gap.</source></trans-unit>
</body></file></xliff>"""
_DOCUMENTS = {
    "po": catalog("Hello, %(name)s!", "Welcome aboard."),
    "xliff": _XLIFF,
    "srt": "1\n00:00:01,000 --> 00:00:02,000\n<i>Cast off</i>\nthe lines.\n\n2\n00:00:03,000 --> 00:00:04,000\nAye.\n",
    "text": "Dr. Lee sails at noon. The tide is high.\r\n\r\nNobody waits.\r\n",
    "markdown": "# Fares\n\nSee [the list](fares.html) and `code`. It is **short**.\n\n- Children go free.\n",
    "json": '{"deck": {"title": "Deck {number}", "hint": "Go up."}}',
}


def begin(api):
    """Returns what `resume` needs, and what it should then find."""
    shop = Shop(api.new_project(id=PROJECT))
    for format_, content in _DOCUMENTS.items():
        shop.upload(content, format_, id=format_)
    shop.order(*_DOCUMENTS, run_length=2)
    shop.work({text: f"Ü {text}" for format_ in _DOCUMENTS for text in shop.texts(format_)[:-1]})
    link, invitation = link_for(shop.project, "translator", "ann"), invite(shop.project, order=shop.last_order)
    page = visitor(shop.project, link)
    page.post("/draft", {"assignment": _lease_on(page)["assignment"], "text": DRAFT})
    key, translated = shop.project.with_role("write").key, {each: shop.translated(each) for each in _DOCUMENTS}
    return {"key": key, "link": link, "invitation": invitation, "translated": translated}


def resume(api, begun):
    """Returns the documents as they stand, the draft on the link's page, and the first step of someone who joins."""
    shop = Shop(api.with_key(begun["key"]).at_project(PROJECT))
    translated = {each: shop.translated(each) for each in begun["translated"]}
    draft = _lease_on(visitor(shop.project, begun["link"]))["draft"]
    shop.project.post(f"/assignments/{shop.project.items('/assignments', status='leased')[-1]['id']}/decline")
    return translated, draft, join(shop.project, begun["invitation"], "carol").post("/next")["step"]["name"]


def _lease_on(page):
    step = page.post("/next")["step"]
    return page.post("/word-test", {"id": step["id"], "unknown": []})["step"] if step["name"] == "word_test" else step
