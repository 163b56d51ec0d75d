from typing import Annotated

from fastapi import Path, Query, Request

from app.links import invitations, service
from app.links.invitation_schemas import Invitation, InvitationChanges, InvitationQuery, IssuedInvitation, NewInvitation
from app.links.schemas import IssuedLink, Link, LinkQuery, NewLink
from app.runtime.fields import Id, Nothing, Page
from app.runtime.web.access import Reader, Writer
from app.runtime.web.idempotency import Idempotent
from app.runtime.web.routing import conflict, project_router

router, invitation_router = project_router("Pages"), project_router("Invitations")
routers = [router, invitation_router]

LinkId = Annotated[Id, Path(description="The link's `id`, not its token.")]
InvitationId = Annotated[Id, Path(description="The invitation's `id`, not its token.")]


@router.post("/links", status_code=201)
def create_link(scope: Writer, new: NewLink, request: Request, _: Idempotent) -> IssuedLink:
    """A link that opens the translator's or the grader's page for one person, who needs no key. The requester's console
    needs no link: open `/pages/report` and type in a key."""
    return service.issue_link(scope, new, str(request.base_url))


@router.get("/links")
def list_links(scope: Reader, query: Annotated[LinkQuery, Query()]) -> Page[Link]:
    """In the order in which they were made, expired and revoked ones too, without their addresses."""
    return service.list_links(scope, query)


@router.get("/links/{link}")
def read_link(scope: Reader, link: LinkId) -> Link:
    """Whether a link still works, and how much has been done through it."""
    return service.read_link(scope, link)


@router.delete("/links/{link}", status_code=204)
def revoke_link(scope: Writer, link: LinkId) -> None:
    """The link stops working at once. Its record and the work done stay, and a translator's lease runs on until its
    time. A grader's task is freed."""
    service.revoke_link(scope, link)


@invitation_router.post("/invitations", status_code=201)
def create_invitation(scope: Writer, new: NewInvitation, request: Request, _: Idempotent) -> IssuedInvitation:
    """One address for a whole crowd. Each person who opens it and presses Start becomes a translator or a grader, with
    a link of their own. Merely fetching it makes nobody."""
    return invitations.issue_invitation(scope, new, str(request.base_url))


@invitation_router.get("/invitations")
def list_invitations(scope: Reader, query: Annotated[InvitationQuery, Query()]) -> Page[Invitation]:
    """In the order in which they were made, expired and revoked ones too, without their addresses."""
    return invitations.list_invitations(scope, query)


@invitation_router.get("/invitations/{invitation}")
def read_invitation(scope: Reader, invitation: InvitationId) -> Invitation:
    """Its terms, and how many have joined."""
    return invitations.read_invitation(scope, invitation)


@invitation_router.post("/invitations/{invitation}/address")
def show_invitation_address(
    scope: Writer, invitation: InvitationId, request: Request, nothing: Nothing | None = None
) -> IssuedInvitation:
    """Its `url` again, which stays the same. This changes nothing, but needs a write key."""
    return invitations.with_address(scope, invitation, str(request.base_url))


@invitation_router.patch("/invitations/{invitation}", responses=conflict("It has been revoked."))
def update_invitation(scope: Writer, invitation: InvitationId, changes: InvitationChanges) -> Invitation:
    """Prices and capacity apply to later newcomers, and the rest to those who have joined too. Another `order` brings
    the same crowd back for new work, and counts their tasks from 0 again."""
    return invitations.update_invitation(scope, invitation, changes)


@invitation_router.delete("/invitations/{invitation}", status_code=204)
def revoke_invitation(scope: Writer, invitation: InvitationId) -> None:
    """The address stops working at once, and so do the links of those who joined. The people, their work and their pay
    stay. To close it to newcomers only, set `seats` to 0."""
    invitations.revoke_invitation(scope, invitation)
