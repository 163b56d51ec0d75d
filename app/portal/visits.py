"""One request through a link, and what the two kinds of page have in common."""

from dataclasses import dataclass

from app.db.scope import Scope
from app.db.tables import Link
from app.portal.steps import LastStep, Step, View


@dataclass(frozen=True)
class Visit:
    """An open link, and its project's scope."""

    scope: Scope
    link: Link

    @property
    def is_complete(self) -> bool:
        return self.link.task_limit is not None and self.link.tasks_done >= self.link.task_limit

    def last_step(self) -> LastStep:
        return LastStep(name="done" if self.is_complete else "no_work", completion_url=self.link.completion_url)

    def view(self, step: Step) -> View:
        return View(
            source_language=self.scope.project.source_language,
            target_language=self.scope.project.target_language,
            tasks_done=self.link.tasks_done,
            task_limit=self.link.task_limit,
            step=step,
        )
