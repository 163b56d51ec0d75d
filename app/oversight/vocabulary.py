"""Whether knowing words goes with translating well, in this crowd.

A model's two abilities cannot show that, since it derives each from the other. This compares what people clicked with
what graders said.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from sqlalchemy import case, exists, func, select

from app.crowd.verdicts import verdicts
from app.db.scope import Scope, shuffled
from app.db.tables import Click, Grade, Sentence, Translator
from app.metrics.correlation import correlate
from app.numeric.intervals import correlation_interval
from app.oversight.schemas import VocabularyLink, VocabularyPoint
from app.text.words import word_keys

_LATEST_CLICKS = 20
_FEWEST_PEOPLE = 5
_STRONG = 0.5


def vocabulary_link(scope: Scope, size: int) -> VocabularyLink:
    points = _points(scope, size)
    shares = {name: np.array([getattr(point, name) for point in points]) for name in ("known_share", "accepted_share")}
    if len(points) < _FEWEST_PEOPLE or not (pearson := correlate(shares)[0].pearson):
        needs = (
            f"It takes {_FEWEST_PEOPLE} translators who differ both in the words that they marked and in their grades."
        )
        return VocabularyLink(
            headline="Too little is known to compare words with grades", details=[needs], points=points
        )
    interval = correlation_interval(pearson.value, len(points))
    if interval.low > 0:
        headline, meaning = (
            "Those who know more words get more accepted",
            "So their clicks can stand in for some grades.",
        )
    elif interval.high < 0:
        headline, meaning = "Those who claim more words get less accepted", "Many may be hiding what they do not know."
    else:
        headline, meaning = "No link shows between words known and grades", "Clicks alone cannot stand in for grades."
        if interval.high > _STRONG:
            meaning = "With so few people, even a strong one could be missed."
    figures = (
        f"The correlation is {pearson.value:.2f}, very likely {interval.low:.2f} to {interval.high:.2f}, over "
        f"{len(points):,} translators."
    )
    details = [meaning, figures.replace("-", "−")]
    return VocabularyLink(headline=headline, details=details, points=points, r=pearson.value, interval=interval)


def _points(scope: Scope, size: int) -> list[VocabularyPoint]:
    author, _, is_accepted, _ = (decided := verdicts(scope, scope.owns(Grade)).subquery()).c
    graded = select(Translator.pk, Translator.id, func.count(case((is_accepted, 1))), func.count())
    graded = graded.join(decided, author == Translator.pk).where(exists().where(Click.translator_pk == Translator.pk))
    sample = graded.group_by(Translator.pk).order_by(shuffled(Translator.pk)).limit(size)
    people = scope.session.execute(sample).all()
    words = _words_answered(scope, [pk for pk, *_ in people])
    return [
        VocabularyPoint(
            translator=id_,
            known_share=1 - words[pk]["unknown"] / words[pk]["asked"],
            accepted_share=accepted / count,
            verdicts=count,
        )
        for pk, id_, accepted, count in people
        if words[pk]["asked"]
    ]


def _words_answered(scope: Scope, translator_pks: Sequence[int]) -> defaultdict[int, Counter[str]]:
    """Returns, for each translator, how many words they were `asked` of late, and how many were `unknown`."""
    place = func.row_number().over(partition_by=Click.translator_pk, order_by=Click.pk.desc())
    ranked = select(Click.pk, place.label("place")).where(scope.among(Click.translator_pk, translator_pks)).subquery()
    clicks = select(Click.translator_pk, Click.unknown, Click.asked, Sentence.text)
    clicks = clicks.join_from(ranked, Click, Click.pk == ranked.c.pk).join(Sentence, Sentence.pk == Click.sentence_pk)
    counts = defaultdict[int, Counter[str]](Counter)
    for pk, unknown, asked, text in scope.session.execute(clicks.where(ranked.c.place <= _LATEST_CLICKS)):
        words = set(word_keys(text, scope.project.source_language)) if asked is None else asked
        counts[pk].update(asked=len(words), unknown=len(unknown))
    return counts
