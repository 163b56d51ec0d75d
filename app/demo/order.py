"""An order part-way done, with sentences left for a visitor to translate and translations left to grade."""

from app.db.scope import Scope
from app.db.tables import Translator
from app.demo.crowd import SimulatedWork, add_sentences, translator_id
from app.orders.claiming import claim
from app.orders.schemas import NewOrder
from app.orders.service import create_order

ORDER = "guidebook"
_INSTRUCTIONS = "These sentences are for a guidebook. Address the reader as “Sie”."
_GRADED, _AWAITING_GRADES = range(8), range(8, 9)
_SENTENCES_EACH = 2


def add_order_under_way(scope: Scope, work: SimulatedWork) -> None:
    """Adds the order, with sentences of its own so that a visitor can order the others."""
    sentences = {sentence.id: sentence for sentence in add_sentences(scope, "order.tsv", "g")}
    create_order(scope, NewOrder(id=ORDER, sentences=list(sentences), budget=600, instructions=_INSTRUCTIONS))
    for people, chance_of_grading in ((_GRADED, 1), (_AWAITING_GRADES, 0)):
        for person in people:
            translator = scope.find(Translator, "translator", translator_id(person))
            for lease in claim(scope, ORDER, translator, _SENTENCES_EACH).items:
                work.translate(person, sentences[lease.sentence or ""], chance_of_grading)
        work.save(scope)
