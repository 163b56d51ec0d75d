"""Flags and reasons: a translator's row in plain words, the weightiest facts first."""

from collections.abc import Iterator

import numpy as np

from app.models.auto.terms import strength_column
from app.models.base import Abilities, Explanation, Profile
from app.models.evidence import Evidence
from app.numeric.arrays import FloatArray
from app.numeric.intervals import Z_90, Interval

FLAG_AT = 0.8
"""The chance from which a flag shows. Never clicking does not reach it alone, since bilinguals do the same."""
MAX_REASONS = 5
_NOTABLE_SIGNAL, _NOTABLE_STRENGTH, _NOTABLE_CHANCE = 0.5, 0.15, 0.15

Row = dict[str, float]


def explain(abilities: Abilities, question: Evidence, chances: FloatArray, unknown: FloatArray) -> list[Explanation]:
    """Returns each translator's explanation for the question's first sentence. For each of them, `chances` has the
    probability and the two ends of its interval, and `unknown` the number of words that they are expected not to
    know."""
    clicks, domain = question.clicks, question.sentences.domains[0]
    here = clicks.sentence == 0
    marked = dict(zip(clicks.translator[here].tolist(), np.diff(clicks.unknown.indptr)[here].tolist(), strict=True))
    explanations = []
    for number, (row, (chance, low, high)) in enumerate(zip(_rows(abilities), chances.tolist(), strict=True)):
        of_sentence = list(_of_sentence(row, marked.get(number), unknown[number], domain))
        of_person = _of_person(row)[: MAX_REASONS - len(of_sentence)]
        explanations.append(Explanation(chance, Interval(low, high), of_person + of_sentence or ["no evidence yet"]))
    return explanations


def profiles(abilities: Abilities) -> list[Profile]:
    """Returns each translator's abilities with their interval, flags and reasons."""
    return list(map(_profile, _rows(abilities)))


def _profile(row: Row) -> Profile:
    ability, half_width = row["translation_ability"], Z_90 * row["translation_ability_sd"]
    return Profile(
        ability,
        row["vocabulary_ability"],
        interval=Interval(ability - half_width, ability + half_width),
        flags=_flags(row),
        reasons=_of_person(row) or ["no evidence yet"],
    )


def _rows(abilities: Abilities) -> list[Row]:
    return [dict(zip(abilities, row, strict=True)) for row in np.array(list(abilities.values())).T.tolist()]


def _flags(row: Row) -> list[str]:
    # Poor grades make overclaiming likelier, but nobody is flagged for it who has claimed nothing.
    claimed = row["words_asked"] - row["words_unknown"] + row["made_up_claimed"] > 0
    chances = {"overclaiming": row["overclaiming"] * claimed, "copying": row["copying"]}
    return [flag for flag, chance in chances.items() if chance >= FLAG_AT]


def _of_person(row: Row) -> list[str]:
    compared = max(row["agreement_count"], row["reference_score_count"])
    ordinary = [f"about average, over {_counted(compared, 'translation')}"] if round(compared) else []
    return [*_of_grades(row), *_of_answers(row), *_of_texts(row)] or ordinary


def _of_grades(row: Row) -> Iterator[str]:
    if row["grades"]:
        yield f"{row['grades_acceptable']:.0f} of {_counted(row['grades'], 'grade')} acceptable"


def _of_answers(row: Row) -> Iterator[str]:
    if row["made_up_asked"]:
        yield f"claimed {row['made_up_claimed']:.0f} of {_counted(row['made_up_asked'], 'made-up word')}"
    if row["words_asked"]:
        marked = f"marked {row['words_unknown']:.0f} of {_counted(row['words_asked'], 'word')} as unknown"
        unsettled = min(row["fluent"], row["overclaiming"]) >= _NOTABLE_CHANCE
        yield f"{marked}: fluent or overclaiming, which a word test or grades would tell" if unsettled else marked


def _of_texts(row: Row) -> Iterator[str]:
    if row["copying"] >= FLAG_AT:
        yield f"{row['copies']:.0f} of {_counted(row['copies_possible'], 'translation')} nearly the same as another's"
    for signal, above, below in (
        ("reference_score", "closer to the references than most", "further from the references than most"),
        ("agreement", "agrees with other translators more than most", "agrees with other translators less than most"),
        ("completeness", "translates more fully than most", "translates less fully than most"),
    ):
        if abs(row[signal]) >= _NOTABLE_SIGNAL:
            yield f"{above if row[signal] > 0 else below}, over {_counted(row[f'{signal}_count'], 'translation')}"


def _of_sentence(row: Row, marked: int | None, unknown: float, domain: str | None) -> Iterator[str]:
    if marked is not None:
        yield f"marked {_counted(marked, 'word')} of this sentence as unknown"
    elif row["words_asked"] and unknown > 0.5:
        yield f"likely not to know about {_counted(unknown, 'word')} of this sentence"
    strength = 0.0 if domain is None else row.get(strength_column(domain), 0.0)
    if abs(strength) >= _NOTABLE_STRENGTH:
        yield f"{'stronger' if strength > 0 else 'weaker'} in {domain} than elsewhere"


def _counted(count: float, noun: str) -> str:
    return f"{round(count)} {noun}{'' if round(count) == 1 else 's'}"
