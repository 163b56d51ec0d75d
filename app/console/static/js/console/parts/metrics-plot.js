import { html, replaceContent } from "../../dom.js";
import { intervalPlot } from "../../plots/intervals.js";
import { scatterPlot } from "../../plots/scatter.js";
import { row, selectField } from "../ui/fields.js";
import { decimal, pValue, whole } from "../ui/format.js";
import { table } from "../ui/lists.js";
import { disclosure, hint, name } from "../ui/widgets.js";

/** @import { Evaluation } from "api" */

/** @type {Record<string, string>} */
const RATINGS = {
  human_mean: "Fluency and adequacy",
  adequacy: "Adequacy",
  fluency: "Fluency",
  score: "Score",
  acceptable: "Acceptable, %",
  rating: "Rating, 0 to 100",
  mqm: "MQM penalty",
};
const AGAINST_A_RATING = "An error rate, such as TER, agrees with people where its correlation is negative.";
const AGAINST_A_PENALTY =
  "Lower MQM is better: a score agrees with it where the correlation is negative, an error rate where positive.";

/** @param {Evaluation} evaluation */
export function metricsPlot(evaluation) {
  /** @param {string} measure */
  const isMeasured = (measure) => Number.isFinite(evaluation.overall.scores[measure]);
  const metrics = Object.keys(evaluation.overall.scores).filter((id) => isMeasured(id) && !(id in RATINGS));
  const ratings = Object.keys(RATINGS).filter(isMeasured);
  if (!metrics.length || !ratings.length) return null;

  const metric = selectField("Automatic score", Object.fromEntries(metrics.map((id) => [id, metricName(id)])), null);
  const rating = selectField("Human rating", Object.fromEntries(ratings.map((id) => [id, RATINGS[id]])), null);
  const [choosers, comparison] = [row(metric, rating), html("div", { class: "stacked" })];
  const draw = () => replaceContent(comparison, compare(evaluation, metrics, metric.read(), rating.read()));
  choosers.onchange = draw;
  return [choosers, draw()];
}

/** @param {Evaluation} evaluation @param {string[]} metrics @param {string} metric @param {string} rating */
function compare(evaluation, metrics, metric, rating) {
  const points = evaluation.translators.flatMap(({ translator, scores: { [metric]: x, [rating]: y } }) =>
    typeof x === "number" && typeof y === "number" ? [{ x, y, label: translator }] : [],
  );
  const correlations = metrics
    .flatMap((id) => {
      const found = evaluation.correlations.across_segments.find(
        ({ x, y }) => [id, rating].includes(x) && [id, rating].includes(y),
      );
      return found?.pearson ? [{ ...found, id, pearson: found.pearson }] : [];
    })
    .sort((a, b) => Math.abs(b.pearson.value) - Math.abs(a.pearson.value));
  const people =
    points.length > 0 &&
    scatterPlot({
      description: `Each translator’s human rating against their ${metricName(metric)}`,
      points,
      horizontal: { title: `${metricName(metric)} of each translator` },
      vertical: { title: RATINGS[rating] },
      height: 284,
    });
  const strengths =
    correlations.length > 0 &&
    intervalPlot({
      description: "Each score’s correlation with the human rating, strongest first",
      rows: correlations.map(({ id, pearson }) => ({
        label: metricName(id),
        value: pearson.value,
        tone: id === metric ? "teal" : "grey",
      })),
      axis: { title: "Correlation over single translations", covers: [-1, 1] },
      formatValue: decimal,
    });
  return [
    html("div", { class: "columns" }, people, strengths),
    hint(rating === "mqm" ? AGAINST_A_PENALTY : AGAINST_A_RATING),
    disclosure(
      "Show the numbers",
      table("Correlations over single translations", correlations, [
        ["Score", ({ id }) => metricName(id)],
        ["Pearson", ({ pearson }) => decimal(pearson.value), "number"],
        ["p", ({ pearson }) => pValue(pearson.p_value), "number"],
        ["Spearman", ({ spearman }) => decimal(spearman?.value), "number"],
        ["Kendall", ({ kendall }) => decimal(kendall?.value), "number"],
        ["Translations", ({ n }) => whole(n), "number"],
      ]),
      table("Scores by translator", points, [
        ["Translator", ({ label }) => name(label)],
        [metricName(metric), ({ x }) => decimal(x), "number"],
        [RATINGS[rating], ({ y }) => decimal(y), "number"],
      ]),
    ),
  ];
}

/** @param {string} metric */
function metricName(metric) {
  if (metric === "probability" || metric.startsWith("signal:")) return metric.replace("signal:", "");
  return metric === "f_measure" ? "F-measure" : metric.toUpperCase().replace("CHRF", "chrF").replace("_", "-");
}
