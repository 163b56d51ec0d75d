import { curvePlot } from "../../plots/curves.js";
import { TONES } from "../../plots/frame.js";
import { finePercent, percent, pValue, range, whole } from "../ui/format.js";
import { numbers } from "../ui/lists.js";
import { hint } from "../ui/widgets.js";

/** @import { Experiment } from "api" */

/** @type {Record<string, string>} */
const PLAIN_NAMES = {
  auto: "Dragoman's model",
  "vktqp-d": "The paper's model",
  "vktqp-i": "Its independent variant",
  "click-rate": "By unknown words alone",
  "grade-average": "By average grade",
};

/** @param {Experiment} experiment */
export function savingsPlot(experiment) {
  const columns = experiment.columns.toSorted((a, b) => a.grades - b.grades);
  const scores = columns.flatMap(({ grades, scores }, column) => scores.map((score) => ({ ...score, grades, column })));
  // The options put Dragoman's own model last; it gets the first colour.
  const models =
    experiment.options.models?.filter((model) => scores.some((score) => score.model === model)).reverse() ?? [];
  const series = models.map((model, n) => ({
    label: PLAIN_NAMES[model] ?? model,
    tone: TONES[n],
    points: scores
      .filter((score) => score.model === model)
      .map((score) => ({ ...score.interval, column: score.column, value: score.cost_reduction })),
  }));
  return [
    curvePlot({
      description: "The requests that each way of choosing saves, against the number of grades that it learnt from",
      columns: columns.map(({ grades }) => whole(grades)),
      series,
      horizontal: { title: "Grades learnt from" },
      vertical: { title: "Requests saved", format: percent },
      height: 320,
    }),
    experiment.notices.map((text) => hint(text)),
    numbers("Requests saved", scores, [
      ["Way of choosing", (score) => PLAIN_NAMES[score.model] ?? score.model],
      ["Grades", (score) => whole(score.grades), "number"],
      ["Saved", (score) => finePercent(score.cost_reduction), "number"],
      ["95% interval", (score) => range(score.interval, finePercent), "number"],
      ["p against best", (score) => pValue(score.p_against_best), "number"],
    ]),
  ];
}
