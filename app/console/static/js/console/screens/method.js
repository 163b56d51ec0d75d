// How far the model can be trusted on this project. Only its last section uses the papers' symbols.

import { html } from "../../dom.js";
import { intervalPlot } from "../../plots/intervals.js";
import { scatterPlot } from "../../plots/scatter.js";
import { concluded } from "../parts/conclusions.js";
import { metricsPlot } from "../parts/metrics-plot.js";
import { savingsPlot } from "../parts/savings-plot.js";
import { study } from "../parts/study.js";
import { decimal, percent, range, whole } from "../ui/format.js";
import { numbers, PAGE } from "../ui/lists.js";
import { bullets, card, hint, name, notice, prose } from "../ui/widgets.js";

/** @import { Person, VocabularyLink } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function methodScreen(workspace) {
  const { api, project } = workspace;
  const [vocabulary, best, experiment, evaluation] = await Promise.all([
    api.get("/overview/vocabulary"),
    api.get("/people", { limit: PAGE }),
    study(workspace, {
      label: "Run an experiment",
      load: () => api.get("/overview/experiment"),
      start: () =>
        api.send("post", "/experiments", {}, { models: ["click-rate", "grade-average", project.model], folds: 3 }),
      draw: savingsPlot,
    }),
    study(workspace, {
      label: "Run an evaluation",
      load: () => api.get("/overview/evaluation"),
      start: () => api.send("post", "/evaluations", {}, { max_comparisons: 0 }),
      draw: metricsPlot,
    }),
  ]);
  return {
    title: "Method",
    subtitle: "How far the model can be trusted on this project's own data.",
    content: [
      html(
        "div",
        { class: "columns" },
        card("Do unknown words foretell grades?", vocabularyPlot(vocabulary)),
        card("Does the model choose well?", experiment),
      ),
      card("Can automatic scores stand in for graders?", evaluation),
      card("The model, in the papers' terms", theModel(workspace, best.items)),
    ],
  };
}

/** @param {VocabularyLink} link */
function vocabularyPlot(link) {
  const { points } = link;
  return [
    html("div", {}, concluded(link)),
    points.length > 1 && [
      scatterPlot({
        description:
          "The share of each translator’s work that graders accepted, against the share of words that they knew",
        points: points.map((each) => ({ x: each.known_share, y: each.accepted_share, label: each.translator })),
        horizontal: { title: "Words that they said they know", format: percent },
        vertical: { title: "Accepted by graders", format: percent, covers: [0, 1] },
        height: 320,
      }),
      hint("Each dot is a translator, up to a hundred. Both axes are plain counts, in which no model has a part."),
      numbers("Words known and work accepted", points, [
        ["Translator", ({ translator }) => name(translator)],
        ["Words known", (each) => percent(each.known_share), "number"],
        ["Accepted", (each) => percent(each.accepted_share), "number"],
        ["Verdicts", ({ verdicts }) => whole(verdicts), "number"],
      ]),
    ],
  ];
}

/** @param {Workspace} workspace @param {Person[]} best */
function theModel({ project }, best) {
  const known = best.filter(({ rank }) => rank);
  const trained = project.active_version ? `in version ${project.active_version}` : "which has not been trained yet";
  const terms = [
    "θ is vocabulary ability, learnt from the words that someone marks as unknown (Ehara et al. 2016).",
    "ψ is translation ability, by which translators are ranked. One more multiplies the odds of an acceptable translation by e.",
    "The model derives each from the other, so they agree even if grades are given by coin flip. The first plot above is the fair test.",
    "CRR, the cost reduction rate, is what the experiment calls requests saved.",
  ];
  return [
    hint(
      prose(
        `This project ranks with the model \`${project.model}\`, ${trained}. It trains by itself as work comes in.`,
      ),
    ),
    project.notices.map((text) => notice(text)),
    bullets(terms),
    known.length > 0 && [
      intervalPlot({
        description: "The ability of the best translators",
        rows: known.map(({ id, translation_ability: value, interval, flags }) => ({
          label: id,
          value: value ?? 0,
          interval,
          tone: flags.length ? "orange" : "teal",
        })),
        axis: { title: "ψ of the best, with its 90% interval" },
        formatValue: decimal,
        legend: known.some(({ flags }) => flags.length) ? [{ label: "Flagged", tone: "orange" }] : [],
      }),
      numbers("Abilities", known, [
        ["Translator", ({ id }) => name(id)],
        ["ψ", (each) => decimal(each.translation_ability), "number"],
        ["90% interval", ({ interval }) => range(interval, decimal), "number"],
      ]),
    ],
  ];
}
