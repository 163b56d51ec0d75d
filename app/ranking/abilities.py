"""What the active model makes of each translator."""

from collections.abc import Sequence

from app.db.scope import Scope
from app.db.tables import Translator
from app.ranking.schemas import Abilities, TranslatorRecord
from app.ranking.snapshot import current_snapshot
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page


def list_abilities(scope: Scope, query: PageQuery) -> Page[Abilities]:
    return read_page(scope.session, scope.rows(Translator), query, lambda found: abilities_of(scope, found))


def read_record(scope: Scope, translator: Translator) -> TranslatorRecord:
    """Returns the translator together with their abilities."""
    return TranslatorRecord.model_validate(vars(translator) | {"abilities": abilities_of(scope, [translator])[0]})


def abilities_of(scope: Scope, translators: Sequence[Translator]) -> list[Abilities]:
    snapshot = current_snapshot(scope)
    rows = snapshot.rows_of([translator.pk for translator in translators])
    profiles = snapshot.loaded.model.profiles(snapshot.abilities_of(rows))
    return [
        Abilities(
            translator=snapshot.ids[row],
            model=snapshot.loaded.about,
            prior=not snapshot.known[row],
            **profile._asdict() | {"flags": snapshot.flags_of(row)},
        )
        for row, profile in zip(rows.tolist(), profiles, strict=True)
    ]
