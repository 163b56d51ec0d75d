// The terms that a new order and a running one both have.

import { html } from "../../dom.js";
import {
  checkField,
  longTextField,
  moneyField,
  numberField,
  percentField,
  radioField,
  row,
  selectField,
} from "../ui/fields.js";
import { spaced } from "../ui/format.js";

/** @import { Order, OrderChanges, Project } from "api" */

/** @type {Record<string, { label: string, hint: string, terms: OrderChanges }>} */
const CHECKING = {
  once: { label: "One grader checks every translation", hint: "The usual choice.", terms: {} },
  twice: {
    label: "Two graders check every translation",
    hint: "Surer, and shows how far the graders can be trusted. It needs three of them, to break ties.",
    terms: { min_verdicts: 2 },
  },
  doubtful: {
    label: "Graders check the doubtful ones",
    hint: "Those with a chance of 80% are accepted ungraded, and a fifth of them get a spot check.",
    terms: { accept_above: 0.8, spot_check_share: 0.2 },
  },
  never: {
    label: "No graders",
    hint: "The cheapest. A doubtful translation is bought again and the likeliest is delivered, but no one reads it.",
    terms: { without_graders: true },
  },
};
/** @type {NonNullable<OrderChanges["exclude_flags"]>} */
const FLAGS = ["machine_translation", "copying", "overclaiming"];

/** The choice among the usual ways to check. */
export function checkingField() {
  const choice = radioField("Who checks the translations", CHECKING);
  return Object.assign(html("div", {}, choice), { read: () => CHECKING[choice.read()].terms });
}

/** The terms behind that choice, one by one. @param {Order} order */
export function checkingTerms(order) {
  const verdicts = numberField("Verdicts on each translation", order.min_verdicts, { name: "min_verdicts", min: 1 });
  const ties = { ask_another: "Ask another grader", wait: "Wait for me", reject: "Buy another translation" };
  const onTie = selectField("On a tie", ties, order.on_tie);
  const sure = percentField("Chance that needs no grader", order.accept_above, {
    name: "accept_above",
    hint: "Empty to have every translation graded.",
  });
  const checked = percentField("Spot checks of those", order.spot_check_share, { name: "spot_check_share" });
  const alone = checkField("Wait for no grader", order.without_graders);
  const read = () => ({
    min_verdicts: verdicts.read(),
    on_tie: onTie.read(),
    accept_above: sure.read(),
    spot_check_share: checked.read(),
    without_graders: alone.read(),
  });
  return Object.assign(html("div", { class: "stacked" }, row(verdicts, onTie), row(sure, checked), alone), { read });
}

/** @param {Project} project @param {number | null} budget */
export function budgetField(project, budget) {
  const hint = "The most that translators may earn in it. Graders' pay comes on top. Empty for no limit.";
  return moneyField(project, "Budget", budget, { name: "budget", hint });
}

/** How hard it tries, and whom it keeps out. A new order starts on the careful side. @param {Order} [order] */
export function reachFields(order) {
  const attempts = numberField("Attempts at each sentence", order?.max_attempts ?? 3, {
    name: "max_attempts",
    min: 1,
    required: true,
  });
  const least = percentField("Lowest chance to get work", order?.min_probability ?? 0, {
    name: "min_probability",
    hint: "Above 0, weak translators get only the sentences that they can manage.",
  });
  const excluded = order?.exclude_flags ?? FLAGS;
  const flags = FLAGS.map((flag) =>
    checkField(`Give no work to those flagged for ${spaced(flag)}`, excluded.includes(flag)),
  );
  const weigh = checkField("Discount the verdicts of unreliable graders", order?.weigh_by_reliability ?? true);
  const refuse = checkField("Send a text with an error back to its translator, unpaid", order?.refuse_errors ?? true);
  const instructions = longTextField("Instructions for this order", order?.instructions ?? null, {
    name: "instructions",
    rows: 2,
    hint: "Shown after the project's own.",
  });
  const read = () => ({
    max_attempts: attempts.read(),
    min_probability: least.read(),
    exclude_flags: FLAGS.filter((_, n) => flags[n].read()),
    weigh_by_reliability: weigh.read(),
    refuse_errors: refuse.read(),
    instructions: instructions.read(),
  });
  const switches = html("div", {}, flags, weigh, refuse);
  return Object.assign(html("div", { class: "stacked" }, row(attempts, least), switches, instructions), { read });
}
