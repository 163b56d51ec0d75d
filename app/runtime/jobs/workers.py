"""Which workers are alive."""

from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from app.db.database import Database
from app.db.tables import Worker, now
from app.settings import Settings


class Heartbeat:
    """One worker's row. It counts as alive until it has been silent for `job_silence_seconds`."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._id = database, uuid4().hex
        self._silence = timedelta(seconds=settings.job_silence_seconds)

    def send(self) -> datetime:
        """Returns when the next is due."""
        with self._database.writing() as session:
            until = now() + self._silence
            if not session.scalar(update(Worker).filter_by(id=self._id).values(alive_until=until).returning(Worker.pk)):
                session.execute(delete(Worker).where(Worker.alive_until < now()))
                session.add(Worker(id=self._id, alive_until=until))
        return until - self._silence / 2

    def stop(self) -> None:
        with self._database.writing(wait_seconds=1) as session:
            session.execute(delete(Worker).filter_by(id=self._id))


def count_workers(session: Session) -> int:
    return session.scalars(select(func.count()).where(Worker.alive_until > now())).one()
