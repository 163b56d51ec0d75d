"""What a page sends to the server. These are no part of the public API."""

from typing import Annotated

from pydantic import Field

from app.crowd.grade_schemas import GradeChanges
from app.runtime.fields import Id, Input, Label, Text, Words


class Arrival(Input):
    parameters: Annotated[dict[str, str], Field(max_length=100)]
    """The query of the address."""
    secret: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


class Remembered(Input):
    owner: Label | None = None
    """The `storage_key` of the person for whom the browser remembers this, who may have had another link."""


class Resumption(Remembered):
    assignment: Id | None = None
    """The lease that the page last showed, so that the person can be told if it has been lost."""
    draft: Text | None = None
    """What they had typed for it, if the server may not have that."""
    is_opening: bool = False
    """The page has just loaded, perhaps on another device than before."""


class WordTestReply(Input):
    id: Id
    unknown: Words


class LeaseReply(Input):
    assignment: Id


class TapsReply(LeaseReply):
    unknown: Words


class TranslationDraft(LeaseReply):
    source: Text | None = None
    """As the page showed it. A sentence can be reworded once its lease has ended."""
    text: Text | None


class KeptDraft(TranslationDraft):
    is_urgent: bool = False
    """The lease ends soon, so this must not give way to other work: it may renew the lease."""


class TranslationReply(TranslationDraft):
    text: Text
    replaces: list[Text] = Field(default=[], max_length=10)
    """Texts that this one is known to be newer than. A request that was held up must not undo a later one."""
    findings_seen: list[Label] | None = None
    """If this is given, the text is stored only if it fails no other checks."""


class GradingResumption(Remembered):
    ticket: Id | None = None
    """The task that the page last showed, so that the person can be told if it has ended."""
    has_changes: bool = False
    """They have typed something for it that was never sent."""


class TaskReply(Input):
    ticket: Id


class GradingReply(TaskReply, GradeChanges):
    replace: bool = False

    def answer(self) -> GradeChanges:
        return GradeChanges(**self.model_dump(exclude_unset=True, exclude={"ticket", "replace"}))


class DraftReply(TaskReply):
    text: Text
