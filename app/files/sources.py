"""Finds the sentences that a file of work names by their text, in a column that `rename` maps to `source`."""

from collections import defaultdict
from collections.abc import Collection
from hashlib import sha256
from unicodedata import normalize

from sqlalchemy import select

from app.crowd.schemas import SentenceItem
from app.db.scope import Scope
from app.db.tables import Sentence
from app.errors import quoted
from app.files.reading.table import Record
from app.files.upload import Entry, Upload

_ID_DIGITS = 20


def id_from_text(text: object) -> str:
    return "s-" + sha256(ascii(normalize("NFC", str(text))).encode()).hexdigest()[:_ID_DIGITS]


class Sources:
    """The sentences whose text a file gives. One that has no id in the file has the id that follows from its text."""

    def __init__(self, upload: Upload) -> None:
        self._upload = upload
        self._by_id: dict[str, Entry] = {}
        self._without_id: set[str] = set()

    def add(self, record: Record) -> bool:
        """Notes the record's sentence, and fills in `sentence` if that is empty. Returns False after a fault."""
        has_id = record.has_any(["sentence"])
        if has_id and not record.has_any(["source"]):
            return True
        names = {"id": record.names.get("sentence", ""), "text": record.names.get("source", "source")}
        if not has_id:
            record.cells["sentence"] = id_from_text(_key(str(record.cells.get("source"))))
        cells = {"id": record.cells["sentence"], "text": record.cells.get("source")}
        sentence = Record(record.row, cells, names, record.group)
        item = self._upload.check(sentence, SentenceItem, self._upload.read(sentence, SentenceItem), preview=False)
        if not item:
            return False
        self._upload.show(record, {"source": item.text})
        first = self._by_id.setdefault(item.id, Entry(record.row, names, item))
        if _key(first.item.text) != _key(item.text):
            self._upload.refuse(sentence, "text", f"row {first.row} has the same sentence, but another text")
        if not has_id:
            self._without_id.add(item.id)
        return True

    def match(self, scope: Scope) -> None:
        """Points the work to the stored sentences that have its texts, and adds those that the project lacks."""
        if not self._by_id:
            return
        upload, found = self._upload, dict[str, str]()
        texts, ids = self._stored(scope, {_key(self._by_id[id_].item.text) for id_ in self._without_id})
        for id_, entry in self._by_id.items():
            key = _key(entry.item.text)
            alike = ids[key] if id_ in self._without_id and id_ not in texts else []
            if len(alike) == 1:
                found[id_] = alike[0]
                continue
            if alike:
                listed = " and ".join(map(quoted, sorted(alike)[:2]))
                upload.refuse(entry, "text", f"the sentences {listed} both have this text; map their ids to `sentence`")
            elif id_ in texts and texts[id_] != key:
                upload.refuse(entry, "text", f"the stored sentence {quoted(id_)} has another text")
            # Even after a fault, so that the work on it does not report that fault again. Nothing is stored then.
            if id_ not in texts:
                upload.entries["sentences"].append(entry)
        upload.replace_sentence_ids(found)

    def _stored(self, scope: Scope, keys: Collection[str]) -> tuple[dict[str, str], dict[str, list[str]]]:
        """The stored texts of the file's ids, and the ids of the stored sentences that have these texts."""
        rows = select(Sentence.id, Sentence.text).where(scope.owns(Sentence))
        if not keys:
            rows = rows.where(scope.among(Sentence.id, self._by_id))
        texts, ids = {}, defaultdict(list)
        for id_, text in scope.stream(rows):
            key = _key(text)
            if id_ in self._by_id:
                texts[id_] = key
            if key in keys:
                ids[key].append(id_)
        return texts, ids


def _key(text: str) -> str:
    """The text without what a platform may change on the way: its white space, and how its accents are encoded."""
    return " ".join(normalize("NFC", text).split())
