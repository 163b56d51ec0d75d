from sqlalchemy import select

from app.db.scope import Scope
from app.db.tables import Translator


def test_a_sample_is_all_of_a_few_rows_and_reaches_everywhere_in_many(project, database):
    project.save("translators", *({"id": str(k), "price": k % 2} for k in range(400)))
    with database.reading() as session:
        scope = Scope.open(session, project.id)
        query = select(Translator.pk).where(scope.owns(Translator), Translator.price == 1)
        wanted = session.scalars(query.order_by(Translator.pk)).all()
        assert scope.sample(query, 200) == (wanted, True)
        samples = [scope.sample(query, 100) for _ in range(60)]
    assert all(len(set(pks)) == 100 and not is_all for pks, is_all in samples)
    drawn = {pk for pks, _ in samples for pk in pks}
    assert drawn == set(wanted)
