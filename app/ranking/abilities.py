"""What the active model makes of each translator."""

from collections.abc import Sequence

from app.db.scope import Scope
from app.db.tables import Translator
from app.models.auto import AutoModel
from app.ranking.schemas import Abilities, TranslatorRecord
from app.ranking.standings import current_standings
from app.runtime.fields import Page, PageQuery
from app.runtime.paging import read_page

_SHOWN = ("translation_ability", "vocabulary_ability", "unreliability")


def list_abilities(scope: Scope, query: PageQuery) -> Page[Abilities]:
    return read_page(scope.session, scope.rows(Translator), query, lambda found: describe_abilities(scope, found))


def read_record(scope: Scope, translator: Translator) -> TranslatorRecord:
    return TranslatorRecord.model_validate(vars(translator) | {"abilities": describe_abilities(scope, [translator])[0]})


def describe_abilities(scope: Scope, translators: Sequence[Translator]) -> list[Abilities]:
    standings = current_standings(scope)
    rows = standings.rows_of([translator.pk for translator in translators])
    described = [
        Abilities(
            translator=standings.ids[row],
            model=standings.loaded.about,
            prior=not standings.known[row],
            **{name: standings.abilities[name][row] for name in _SHOWN if name in standings.abilities},
        )
        for row in rows.tolist()
    ]
    if isinstance(model := standings.loaded.model, AutoModel):
        for abilities, profile in zip(described, model.profiles(standings.abilities_of(rows)), strict=True):
            abilities.interval = profile.interval
            abilities.flags, abilities.reasons = profile.flags, profile.reasons
    return described
