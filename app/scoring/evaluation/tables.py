"""An evaluation's result as the tables of a paper, with significance marks."""

from collections.abc import Iterator, Sequence

from app.metrics.catalog import METRICS, heading
from app.metrics.correlation import Correlation
from app.scoring.evaluation.schemas import HUMAN_MEASURES, Evaluation, EvaluationRequest, Summary, TranslatorSummary
from app.scoring.markup import SIGNIFICANCE_LEVELS, UNTESTED, Cell, Figure, ResultTable, stars

_HUMAN_TITLES = {
    "fluency": "Fluency",
    "adequacy": "Adequacy",
    "human_mean": "Human mean",
    "score": "Score",
    "acceptable": "Acceptable, %",
    "rating": "Rating",
    "mqm": "MQM",
}
_TEST = f"by two-sided approximate randomization, not corrected for multiple tests: {SIGNIFICANCE_LEVELS}"


class EvaluationTables:
    """The tables of one evaluation. A measure that no translation has gets no column."""

    def __init__(self, evaluation: Evaluation, request: EvaluationRequest) -> None:
        self._evaluation, self._baseline = evaluation, request.baseline
        self._measures = [name for name, score in evaluation.overall.scores.items() if score is not None]
        self._titles = {name: _title(name, request) for name in evaluation.overall.scores}
        self._compared = {frozenset([each.first, each.second]): each.scores for each in evaluation.comparisons}

    def __iter__(self) -> Iterator[ResultTable]:
        yield self._translators()
        yield self._domains()
        yield self._comparisons()
        yield from (self._against(human) for human in self._measures if human in HUMAN_MEASURES)
        yield self._agreement()

    def _translators(self) -> ResultTable:
        people = self._evaluation.translators
        rivals = {
            name: self._baseline or next((each.translator for each in people if each.ranks[name] == 1), None)
            for name in self._measures
        }
        rival = f"the baseline, {self._baseline}," if self._baseline else "the first in bold"
        return ResultTable(
            f"Each translator's scores on their own sentences. Bold is rank 1. Stars mark a difference from {rival} "
            f"on the sentences that both did, {_TEST}; {UNTESTED} not tested.",
            self._headings("Translator", "Scored", "Graded"),
            [
                [each.translator, *_counts(each), *(self._tested(each, name, rivals[name]) for name in self._measures)]
                for each in people
            ],
            signatures=list(self._evaluation.signatures.values()),
        )

    def _tested(self, person: TranslatorSummary, measure: str, rival: str | None) -> Cell:
        if (score := person.scores[measure]) is None:
            return None
        test = self._compared.get(frozenset([person.translator, rival or ""]), {}).get(measure)
        mark = stars(test.p_value) if test else "" if person.translator == rival else UNTESTED
        return Figure(_number(measure, score), mark, is_bold=person.ranks[measure] == 1)

    def _domains(self) -> ResultTable:
        def row(title: str, summary: Summary) -> list[Cell]:
            scores = ((name, summary.scores[name]) for name in self._measures)
            return [title, *_counts(summary), *(None if s is None else Figure(_number(n, s)) for n, s in scores)]

        rows = [row(each.domain or "(no domain)", each) for each in self._evaluation.domains]
        return ResultTable(
            "The scores of all translations together.",
            self._headings("Domain", "Scored", "Graded"),
            [*rows, row("(all)", self._evaluation.overall)],
        )

    def _comparisons(self) -> ResultTable:
        rows = []
        for each in self._evaluation.comparisons:
            differences = {
                name: Figure(_number(name, scores.first - scores.second, sign="+"), stars(scores.p_value))
                for name, scores in each.scores.items()
            }
            rows.append([each.first, each.second, Figure(str(each.sentences)), *map(differences.get, self._measures)])
        return ResultTable(
            f"The first translator's score less the second's, on the sentences that both did. Significance is {_TEST}.",
            self._headings("First", "Second", "Sentences"),
            rows,
            text_columns=2,
        )

    def _against(self, human: str) -> ResultTable:
        correlations, accuracies = self._evaluation.correlations, self._evaluation.pairwise_accuracy
        columns = _coefficients("System", correlations.across_translators, human)
        columns |= _coefficients("Segment", correlations.across_segments, human)
        columns |= _coefficients("Domain", correlations.across_domains, human)
        columns["System acc."] = {
            each.metric: Figure(f"{each.accuracy:.3f}") for each in accuracies.across_translators if each.human == human
        }
        columns["Segment acc."] = {
            each.metric: Figure(f"{each.accuracy:.3f}") for each in accuracies.across_segments if each.human == human
        }
        columns["Calibrated"] = {
            each.metric: Figure(f"{each.calibrated_accuracy:.3f}")
            for each in accuracies.across_segments
            if each.human == human
        }
        columns = {title: cells for title, cells in columns.items() if cells}
        return ResultTable(
            f"Metrics against {self._titles[human]}: Pearson's r, Spearman's ρ, Kendall's τ-b, and pairwise accuracy, "
            f"for segments also with tie calibration. Systems are translators. Two-tailed: {SIGNIFICANCE_LEVELS}.",
            ["Metric", *columns],
            [
                [self._titles[name], *(cells.get(name) for cells in columns.values())]
                for name in self._measures
                if any(name in cells for cells in columns.values())
            ],
        )

    def _agreement(self) -> ResultTable:
        rows = []
        for name, each in self._evaluation.agreement.items():
            alphas = each.krippendorff_alpha_nominal, each.krippendorff_alpha_ordinal, each.krippendorff_alpha_interval
            values = *alphas, each.cohen_kappa, each.cohen_kappa_quadratic
            figures = (None if value is None else Figure(f"{value:.3f}") for value in values)
            if each.translations:
                rows.append([self._titles[name], Figure(str(each.graders)), Figure(str(each.translations)), *figures])
        return ResultTable(
            "Agreement among graders: Krippendorff's α and Cohen's κ.",
            ["Grade", "Graders", "Translations", "α nominal", "α ordinal", "α interval", "κ", "κ quadratic"],
            rows,
        )

    def _headings(self, *first: str) -> list[str]:
        return [*first, *(self._titles[name] for name in self._measures)]


def _title(measure: str, request: EvaluationRequest) -> str:
    """The measure's name in print, with an arrow if lower is better."""
    if measure in METRICS:
        return heading(measure)
    return _HUMAN_TITLES.get(measure, measure) + " ↓" * (measure == "mqm" or measure in request.penalties)


def _number(measure: str, value: float, sign: str = "") -> str:
    """Two decimals, or four significant digits for a signal or probability, whose scale is not known."""
    return format(value, sign + (".2f" if measure in METRICS or measure in HUMAN_MEASURES else "#.4g"))


def _counts(summary: Summary) -> tuple[Figure, Figure]:
    return Figure(str(summary.scored)), Figure(str(summary.graded))


def _coefficients(level: str, correlations: Sequence[Correlation], human: str) -> dict[str, dict[str, Figure]]:
    """A column for each coefficient, with each metric's figure against this kind of grade."""
    columns: dict[str, dict[str, Figure]] = {f"{level} {symbol}": {} for symbol in "rρτ"}
    for each in correlations:
        if each.y == human and each.x not in HUMAN_MEASURES:
            for cells, found in zip(columns.values(), (each.pearson, each.spearman, each.kendall), strict=True):
                if found:
                    cells[each.x] = Figure(f"{found.value:.3f}", stars(found.p_value))
    return columns
