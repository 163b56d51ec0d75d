import { curvePlot } from "../plots/curves.js";
import { TONES } from "../plots/frame.js";
import { finePercent, pValue, percent, range, whole } from "./format.js";
import { fromLatestJob } from "./jobs.js";
import { NUMBER, hint, numbers } from "./widgets.js";

export function savingsPart(context) {
  return fromLatestJob(context, "experiment", "sentences on which several translators have been graded", drawSavings);
}

function drawSavings(experiment) {
  const columns = experiment.columns.toSorted((a, b) => a.grades - b.grades);
  const scores = columns.flatMap(({ grades, scores }, column) => scores.map((score) => ({ ...score, grades, column })));
  // The order of the options puts Dragoman's own model last; it gets the first colour.
  const models = experiment.options.models.filter((model) => scores.some((score) => score.model === model)).reverse();
  const series = models.map((model, n) => ({
    label: model,
    tone: TONES[n],
    points: scores
      .filter((score) => score.model === model)
      .map((score) => ({ ...score.interval, column: score.column, value: score.cost_reduction })),
  }));
  return [
    curvePlot({
      description: "Each model’s cost reduction rate against the number of grades that it learnt from",
      columns: columns.map(({ grades }) => whole(grades)),
      series,
      horizontal: { title: "Grades learnt from" },
      vertical: { title: "Requests saved (CRR)", format: percent },
      height: 476,
    }),
    hint(
      `Cross-validated on ${whole(experiment.test_translations)} graded translations `,
      `of ${whole(experiment.test_sentences)} sentences. ${experiment.notices.join(" ")}`,
    ),
    numbers("Cost reduction rates", scores, [
      ["Grades", (score) => whole(score.grades), NUMBER],
      ["Model", (score) => score.model],
      ["CRR", (score) => finePercent(score.cost_reduction), NUMBER],
      ["95% interval", (score) => range(score.interval, finePercent), NUMBER],
      ["p against best", (score) => pValue(score.p_against_best), NUMBER],
    ]),
  ];
}
