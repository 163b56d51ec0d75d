"""What the requester wants a translator or a grader to know."""

from app.checks.markup import find_codes
from app.crowd.document_schemas import Constraints, Neighbours
from app.crowd.schemas import Word
from app.crowd.terms import terms_in
from app.db.scope import Scope
from app.db.tables import Order, Sentence
from app.portal.steps import Briefing


def briefing_for(
    scope: Scope, order_pk: int | None, sentence_pk: int | None, neighbours: Neighbours | None = None
) -> Briefing:
    """Returns the instructions and, if a sentence is named, what is known about it."""
    of_the_order = scope.session.get_one(Order, order_pk).instructions if order_pk else None
    instructions = [text for text in (scope.project.instructions, of_the_order) if text]
    if sentence_pk is None:
        return Briefing(instructions=instructions)
    sentence = scope.session.get_one(Sentence, sentence_pk)
    return Briefing(
        instructions=instructions,
        context=sentence.context,
        note=sentence.note,
        terms=terms_in(scope, sentence.text),
        codes=list(map(Word.model_validate, find_codes(sentence.text))),
        constraints=Constraints(**sentence.constraints) if sentence.constraints else None,
        neighbours=neighbours,
    )
