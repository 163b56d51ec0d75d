"""Who a visitor to an invitation is, whether they may join, and their link once they have."""

import math
import re
from collections.abc import Mapping
from datetime import timedelta

from sqlalchemy import ColumnElement, exists, select

from app.crowd.grade_schemas import DEFAULT_GRADER
from app.crowd.grader_schemas import GraderItem
from app.crowd.schemas import TranslatorItem
from app.db.scope import Scope
from app.db.tables import Grader, Invitation, Link, Order, OrderSentence, Translator, now
from app.errors import Forbidden, TooManyRequests
from app.intake.graders import save_graders
from app.intake.translators import save_translators
from app.links.addresses import has_lost_its_order, new_address, sign
from app.links.invitations import present, terms_of_links
from app.orders.settling import NOBODY_LEFT, settle_where
from app.runtime.fields import MAX_ID_LENGTH
from app.text.messages import Message

_ID = re.compile(rf"\w[\w.@+-]{{0,{MAX_ID_LENGTH - 1}}}")
"""Narrower than other ids, since strangers choose these, and they go into files for payment. It also catches a
placeholder that the platform did not fill in."""
_MINUTE = timedelta(minutes=1)


def visitor_id(invitation: Invitation, parameters: Mapping[str, str], browser_secret: str) -> str:
    """Returns the id in the address, or else one that follows from a secret which the browser keeps."""
    if not invitation.id_parameter:
        return f"w{sign(invitation, f'visitor {browser_secret}')[:15]}"
    # A `+` in a query is read as a space.
    if not _ID.fullmatch(id_ := parameters.get(invitation.id_parameter, "").strip().replace(" ", "+")):
        raise Forbidden(Message("this address has no usable id in %(parameter)s", parameter=invitation.id_parameter))
    return id_


def link_of_member(scope: Scope, invitation: Invitation, id_: str) -> Link | None:
    """Returns the link of someone who has joined by this invitation, or None for a newcomer who may join.

    Raises Forbidden with the reason for anyone else.
    """
    if invitation.revoked_at:
        raise Forbidden(Message("this invitation has been withdrawn"))
    theirs = scope.rows(Link, invitation_pk=invitation.pk).where(_is_link_of(scope, invitation.role, id_))
    link = scope.session.scalar(theirs)
    if has_lost_its_order(invitation) or (link or invitation).expires_at <= now():
        raise Forbidden(Message("this invitation has expired"))
    if link:
        return link
    if present(scope, [invitation])[0].status == "full":
        raise Forbidden(Message("this invitation is full"))
    if _has_no_work_left(scope, invitation):
        raise Forbidden(Message("the work of this invitation has ended"))
    if _is_taken(scope, invitation.role, id_):
        raise Forbidden(Message("the id %(id)s is in use, by someone who did not join at this address", id=id_))
    return None


def join(scope: Scope, invitation: Invitation, id_: str) -> Link:
    """Returns the person's link, after making them and it if they are new. The project's lock decides any race."""
    if link := link_of_member(scope, invitation, id_):
        return link
    _limit_rate(scope, invitation)
    link = Link(**new_address(scope), **terms_of_links(invitation), invitation_pk=invitation.pk, renew_leases=True)
    link.role, link.protocol = invitation.role, invitation.protocol
    price, price_per_word = invitation.price, invitation.price_per_word
    if invitation.role == "grader":
        save_graders(scope, [GraderItem(id=id_, price=price, price_per_word=price_per_word)])
        link.grader = id_
    else:
        item = TranslatorItem(id=id_, price=price, price_per_word=price_per_word, capacity=invitation.capacity)
        save_translators(scope, [item])
        link.translator_pk = scope.find(Translator, "translator", id_).pk
        # The order may have finished for want of the people who are only now arriving.
        settle_where(scope, _wants_newcomers(invitation), afresh=True)
    scope.session.add(link)
    scope.session.flush()
    return link


def _is_link_of(scope: Scope, role: str, id_: str) -> ColumnElement[bool]:
    if role == "grader":
        return Link.grader == id_
    return Link.translator_pk == select(Translator.pk).where(scope.owns(Translator)).filter_by(id=id_).scalar_subquery()


def _is_taken(scope: Scope, role: str, id_: str) -> bool:
    """A translator and a grader with one id are one person. So an id is free in the one role only if, in the other, it
    is free too or came by an invitation."""
    own, other = (Translator, Grader) if role == "translator" else (Grader, Translator)
    its_link = _is_link_of(scope, "grader" if role == "translator" else "translator", id_)
    was_invited = exists().where(scope.owns(Link), Link.invitation_pk.is_not(None), its_link)
    in_use = [exists().where(scope.owns(table), table.id == id_) for table in (own, other)]
    return id_ == DEFAULT_GRADER or bool(scope.session.scalar(select(in_use[0] | (in_use[1] & ~was_invited))))


def _wants_newcomers(invitation: Invitation) -> ColumnElement[bool]:
    return (OrderSentence.order_pk == invitation.order_pk) & NOBODY_LEFT


def _has_no_work_left(scope: Scope, invitation: Invitation) -> bool:
    """A finished order may still have spot checks for graders."""
    status = invitation.order_pk and scope.session.get_one(Order, invitation.order_pk).status
    if status == "finished" and invitation.role == "translator":
        return not scope.session.scalar(select(exists().where(_wants_newcomers(invitation))))
    return status == "cancelled"


def _limit_rate(scope: Scope, invitation: Invitation) -> None:
    latest_first = select(Link.created_at).filter_by(invitation_pk=invitation.pk).order_by(Link.pk.desc())
    oldest = scope.session.scalar(latest_first.offset(invitation.joins_per_minute - 1).limit(1))
    if oldest and (wait := (oldest + _MINUTE - now()).total_seconds()) > 0:
        detail = Message("many people are joining just now. Please try again in a minute.")
        raise TooManyRequests.for_seconds(math.ceil(wait), detail)
