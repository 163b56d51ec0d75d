"""The featurizer that goes with a set of uploaded word lists and a corpus."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import delete, select, update

from app.db.cache import cache_of
from app.db.scope import Scope
from app.db.tables import ModelVersion, Resource
from app.text.features import Featurizer
from app.text.language_model import TrigramModel


def resources_in_use(scope: Scope) -> list[int]:
    """Returns the `pk`s of the uploads that the next training will use."""
    return [
        resource.pk for resource in scope.session.scalars(scope.rows(Resource, retired=False).order_by(Resource.pk))
    ]


def load_featurizer(scope: Scope, resource_pks: Sequence[int], *, with_built_in: bool = True) -> Featurizer:
    """Returns the featurizer of these uploads, from this process's cache if it is there. A new corpus's trigram model
    takes seconds to build, so a training stores it."""
    language = scope.project.source_language

    def load() -> Featurizer:
        lists: dict[str, dict[str, dict[str, float]]] = {"frequency": {}, "graded": {}}
        language_model = None
        for resource in scope.session.scalars(scope.rows(Resource).where(Resource.pk.in_(resource_pks))):
            if resource.kind != "corpus":
                lists[resource.kind][resource.name] = json.loads(resource.content)
            elif resource.language_model:
                language_model = TrigramModel.from_bytes(resource.language_model)
            else:
                language_model = TrigramModel.train(resource.content.split("\n"), language)
        return Featurizer(language, lists["frequency"], lists["graded"], language_model, with_built_in=with_built_in)

    return cache_of(scope.session).get(("featurizer", language, with_built_in, *resource_pks), load)


def store_language_model(scope: Scope, resource_pks: Collection[int], featurizer: Featurizer) -> None:
    """Stores the featurizer's trigram model with its corpus, unless it is there already."""
    unbuilt = select(Resource.pk).filter_by(kind="corpus", language_model=None).where(Resource.pk.in_(resource_pks))
    if featurizer.language_model and (pk := scope.session.scalar(unbuilt)):
        scope.session.execute(
            update(Resource).filter_by(pk=pk).values(language_model=featurizer.language_model.to_bytes())
        )


def prune_resources(scope: Scope) -> None:
    """Deletes the retired uploads that no model version needs."""
    needed = {
        pk
        for pks in scope.session.scalars(select(ModelVersion.resource_pks).where(scope.owns(ModelVersion)))
        for pk in pks
    }
    scope.session.execute(delete(Resource).where(scope.owns(Resource), Resource.retired, Resource.pk.not_in(needed)))
