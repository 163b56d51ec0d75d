// The two parts that draw on the abilities: the ranking, and ψ against θ.

import { html } from "../dom.js";
import { intervalPlot } from "../plots/intervals.js";
import { leastSquares, scatterPlot } from "../plots/scatter.js";
import { decimal, range, whole } from "./format.js";
import { NUMBER, PROSE, badge, empty, hint, name, notice, numbers, reasonList } from "./widgets.js";

const MOST_RANKED = 30;
const MOST_FLAGGED = 5;
const MANY_ERRORS = 0.3;

const WHO = ["Translator", (person) => name(person.translator)];
const PSI = ["ψ", (person) => decimal(person.translation_ability), NUMBER];
const THETA = ["θ", (person) => decimal(person.vocabulary_ability), NUMBER];

const labelsOf = ({ flags, error_share: errors }) => [
  ...flags.map((flag) => flag.replaceAll("_", " ")),
  ...(errors >= MANY_ERRORS ? ["many errors"] : []),
];
const isFlagged = (person) => labelsOf(person).length > 0;
const toneOf = (person) => (isFlagged(person) ? "orange" : "teal");
const legendFor = (people) => (people.some(isFlagged) ? [{ label: "Flagged", tone: "orange" }] : []);
const nobodyKnown = () => empty("Nothing learnt yet", "People appear here once they have clicks, a word test or grades.");

export function translatorsPart({ items: everyone, next_cursor: more }) {
  const people = everyone.filter(({ prior }) => !prior).sort((a, b) => b.translation_ability - a.translation_ability);
  if (!people.length) return nobodyKnown();
  const [best, flagged] = [people.slice(0, MOST_RANKED), people.filter(isFlagged)];
  const flags = flagged.slice(0, MOST_FLAGGED).map((person) => ({
    heading: [html("b", {}, name(person.translator)), labelsOf(person).map((label) => badge(label, true))],
    reasons: person.reasons,
  }));
  return [
    more && notice(`This report covers the first ${whole(everyone.length)} translators only.`),
    intervalPlot({
      description: "Each translator’s translation ability, best first",
      rows: best.map((person) => ({
        label: person.translator,
        value: person.translation_ability,
        interval: person.interval,
        tone: toneOf(person),
      })),
      axis: { title: "Translation ability ψ" },
      formatValue: decimal,
      legend: legendFor(best),
      rowHeight: 18,
    }),
    best.length < people.length && hint(`The best ${best.length} of ${whole(people.length)}.`),
    flags.length > 0 && reasonList(flags),
    flags.length < flagged.length && hint(`${whole(flagged.length - flags.length)} more are flagged: see the numbers.`),
    numbers("Translators", people, [
      WHO,
      PSI,
      ["90% interval", (person) => range(person.interval, decimal), NUMBER],
      ["Flags", (person) => labelsOf(person).join(", ")],
      ["Evidence", (person) => person.reasons.join("; "), PROSE],
    ]),
  ];
}

export function abilitiesPart({ items: everyone }) {
  const people = everyone.filter(({ prior }) => !prior);
  if (!people.length) return nobodyKnown();
  const points = people.map((person) => ({
    x: person.vocabulary_ability,
    y: person.translation_ability,
    label: person.translator,
    tone: toneOf(person),
  }));
  const fit = leastSquares(points);
  return [
    scatterPlot({
      description: "Translation ability against vocabulary ability",
      points,
      horizontal: { title: "Vocabulary ability θ" },
      vertical: { title: "Translation ability ψ" },
      legend: legendFor(people),
      height: 476,
    }),
    fit && hint(`Pearson’s r is ${decimal(fit.r)} over ${whole(people.length)} translators. `, caveat(people[0].model)),
    numbers("Abilities", people, [WHO, THETA, PSI]),
  ];
}

function caveat(model) {
  if (!model.calibrated) return "No grade has been learnt from yet, so this is what the model assumes.";
  return "Both axes are the model’s estimates, which inform each other: “Requests saved” is the test on unseen grades.";
}
