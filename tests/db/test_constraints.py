"""The database holds these rules by itself, whatever a service might get wrong."""

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from app.db.tables import ApiKey, Grade, Job, Project, Sentence, Translator


def first(database, project, table):
    with database.reading() as session:
        return session.scalars(select(table).join(Project).where(Project.id == project.id)).first()


@pytest.fixture
def pair(database, crowd):
    translator, sentence = first(database, crowd, Translator), first(database, crowd, Sentence)
    return {"project_pk": translator.project_pk, "translator_pk": translator.pk, "sentence_pk": sentence.pk}


def refuses(database, *rows):
    with pytest.raises(IntegrityError), database.writing() as session:
        session.add_all(rows)


@pytest.mark.parametrize("ratings", [{}, {"score": 6}, {"fluency": 0}, {"adequacy": 9, "acceptable": True}])
def test_a_grade_is_in_range_and_not_empty(database, pair, ratings):
    refuses(database, Grade(**pair, grader="g", **ratings))


def test_a_grader_grades_a_translation_once(database, pair):
    refuses(database, Grade(**pair, grader="g", score=1), Grade(**pair, grader="g", score=2))


def test_a_row_cannot_join_two_projects(database, api, pair):
    other = api.new_project()
    other.save("sentences", {"id": "s", "text": "Elsewhere."})
    refuses(database, Grade(**pair | {"sentence_pk": first(database, other, Sentence).pk}, grader="g", score=1))


def test_only_an_admin_key_has_no_project(database):
    refuses(database, ApiKey(id="k", digest="d", role="read"))


def test_a_project_runs_one_training_at_a_time(database, pair):
    running = {"project_pk": pair["project_pk"], "kind": "training", "options": {}, "status": "running"}
    refuses(database, Job(id="one", **running), Job(id="two", **running))
