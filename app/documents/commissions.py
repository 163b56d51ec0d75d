"""From a file to an open order with a quote and invitations, in one transaction."""

from collections.abc import Callable
from itertools import count
from typing import Annotated

from pydantic import Field, HttpUrl
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.crowd.words import count_words
from app.db import tables
from app.db.scope import Scope
from app.documents.reading import Upload
from app.documents.schemas import UploadedDocument
from app.documents.versions import store_document
from app.errors import Invalid, quoted
from app.formats.base import Languages
from app.languages import as_tag, plain
from app.links.invitation_schemas import IssuedInvitation, NewInvitation
from app.links.invitations import issue_invitation
from app.orders.contents import contents_of
from app.orders.cost_schemas import Quote, QuoteRequest
from app.orders.progress import describe_order
from app.orders.quotes import quote
from app.orders.schemas import DEFAULT_ATTEMPTS, NewOrder, Order, RunLength
from app.orders.service import create_order
from app.projects.schemas import NewProject
from app.projects.service import create_project
from app.runtime.fields import MAX_ID_LENGTH, Input, Money, Output, PricePerWord, Text

STEPS = ("Storing", "Quoting", "Ordering")


class Terms(Input):
    price: Money
    price_per_word: PricePerWord
    grader_price: Money
    budget: Money | None
    graders: bool
    run_length: RunLength
    instructions: Text | None
    address: Annotated[HttpUrl, Field(strict=False)]
    may_replace_unlike: bool
    """Whether the file may be the new version of a document that it has little in common with."""


class Estimate(Output):
    """What the order costs at the invitations' prices, with one verdict on each translation."""

    sentences: int
    words: int
    attempts: int
    least: int
    most: int
    with_present_crowd: Quote | None
    """The model's forecast, if the project has translators."""


class Commission(Output):
    project: str
    document: UploadedDocument
    """As it stood before the order."""
    quote: Estimate | None = None
    order: Order | None = None
    invitations: list[IssuedInvitation] = Field(default=[])


def wanted_project(session: Session, id_: str | None, source: str | None, target: str | None) -> NewProject:
    """Returns the project that is named, or else the one of these languages. It need not exist yet."""
    source, target = (given and (as_tag(given) or given) for given in (source, target))
    id_ = id_ or f"{source}-{target}"
    if stored := session.scalar(select(tables.Project).filter_by(id=id_)):
        for given, its in ((source, stored.source_language), (target, stored.target_language)):
            if given and not (as_tag(given) and plain(given) == plain(its)):
                languages = f"from {stored.source_language} into {stored.target_language}"
                raise Invalid(f"the project {quoted(id_)} translates {languages}; name another with --project")
        source, target = stored.source_language, stored.target_language
    if not (source and target):
        raise Invalid("name the languages with --from and --to, or a project that exists with --project")
    return NewProject.checked(id=id_, source_language=source, target_language=target)


def languages_of(project: NewProject) -> Languages:
    return Languages(project.source_language, project.target_language)


def commission(
    session: Session, project: NewProject, upload: Upload, terms: Terms, begin: Callable[[str], object]
) -> Commission:
    """Stores the document, and orders what is left to translate. `begin` is told of each of the STEPS."""
    storing, quoting, ordering = STEPS
    begin(storing)
    scope = Scope.open(session, project.id, lock=True) or create_project(session, project)
    made = Commission(project=project.id, document=store_document(scope, upload))
    if not terms.may_replace_unlike:
        _refuse_unlike(made.document)
    begin(quoting)
    request = QuoteRequest(documents=[made.document.id], without_graders=not terms.graders)
    if not (places := contents_of(scope, request).places):
        return made
    made.quote = _estimate(scope, request, list(places), terms)
    begin(ordering)
    new = NewOrder(
        id=_free_order_id(scope, made.document.id),
        refuse_errors=True,
        **request.given(),
        **terms.model_dump(include={"budget", "run_length", "instructions"}),
    )
    made.order = describe_order(scope, create_order(scope, new))
    invited = [NewInvitation(role="translator", order=new.id, price=terms.price, price_per_word=terms.price_per_word)]
    if terms.graders:
        invited.append(NewInvitation(role="grader", order=new.id, price=terms.grader_price, protocol="review"))
    made.invitations = [issue_invitation(scope, each, str(terms.address)) for each in invited]
    return made


def _refuse_unlike(document: UploadedDocument) -> None:
    """Files in different folders often have one name."""
    if document.removed > document.sentences + document.kept - document.added + document.suggestions:
        raise Invalid(
            f"the file has little in common with the document {quoted(document.id)}; give it another --id, or that "
            "one to replace it"
        )


def _estimate(scope: Scope, request: QuoteRequest, sentence_pks: list[int], terms: Terms) -> Estimate:
    words = sum(count_words(scope, sentence_pks).values())
    once = len(sentence_pks) * (terms.price + terms.grader_price * terms.graders) + words * terms.price_per_word
    has_crowd = scope.session.scalar(scope.rows(tables.Translator, active=True).limit(1))
    return Estimate(
        sentences=len(sentence_pks),
        words=words,
        attempts=DEFAULT_ATTEMPTS,
        least=once,
        most=DEFAULT_ATTEMPTS * once,
        with_present_crowd=quote(scope, request) if has_crowd else None,
    )


def _free_order_id(scope: Scope, document: str) -> str:
    taken = set(scope.session.scalars(select(tables.Order.id).where(scope.owns(tables.Order))))
    return next(id_ for n in count(1) if (id_ := f"{document[: MAX_ID_LENGTH - 10]}-{n}") not in taken)
