import { html } from "../../dom.js";
import { counted, whole } from "../ui/format.js";
import { figures, hint, notice } from "../ui/widgets.js";

/** @import { NewOrder, Quote } from "api" */
/** @import { Workspace } from "../workspace.js" */
/** @typedef {{ perWord: number, perVerdict: number }} Prices */

/**
 * @param {Workspace} workspace
 * @param {Quote} quote
 * @param {NewOrder} order
 * @param {{ present: number, offered: Prices | null }} crowd The translators who are there, and what newcomers get.
 */
export function quoteInWords(workspace, quote, order, { present, offered }) {
  const needed = Math.max(offered ? quote.words * offered.perWord : 0, present ? quote.at_random.cost : 0);
  return [
    html("p", {}, `${counted(quote.sentences, "sentence")} to translate, with ${counted(quote.words, "word")}.`),
    offered && withNewcomers(workspace, quote, order, offered),
    present > 0 && withThosePresent(workspace, quote),
    !(offered || present) && notice("No one can work on it until you invite translators, so there is no price yet."),
    onTheBudget(workspace, order.budget ?? null, needed),
  ];
}

/** @param {Workspace} workspace @param {Quote} quote @param {NewOrder} order @param {Prices} prices */
function withNewcomers(workspace, { sentences, words }, order, { perWord, perVerdict }) {
  const [attempts, verdicts] = [order.max_attempts ?? 1, sentences * (order.min_verdicts ?? 1)];
  /** @param {number} once */
  const span = (once) => [...new Set([once, once * attempts])].map((amount) => workspace.money(amount)).join(" to ");
  return [
    figures({
      [`New translators, at ${workspace.money(perWord)} a word`]: span(words * perWord),
      [`New graders, at ${workspace.money(perVerdict)} a verdict`]:
        !order.without_graders && span(verdicts * perVerdict),
    }),
    hint(
      `The lower figures hold if every first translation is accepted, and the higher if each sentence takes ${counted(attempts, "attempt")}.`,
      !order.without_graders &&
        " Graders earn less where a text needs no verdict, and more for attention checks and ties.",
    ),
  ];
}

/** @param {Workspace} workspace @param {Quote} quote */
function withThosePresent(workspace, { sentences, expected, at_random: atRandom, out_of_reach: outOfReach, model }) {
  const gap = notice(
    `${counted(outOfReach, "sentence")} can go to none of the present translators, who have tried them or are kept out. `,
    "A translation that an earlier order left without a verdict goes to graders first.",
  );
  if (outOfReach === sentences) return gap;
  /** @param {{ cost: number }} forecast */
  const cost = ({ cost }) => workspace.money(Math.round(cost));
  return [
    figures({
      "The present translators, as they come": cost(atRandom),
      "Expected to be acceptable": `${whole(atRandom.accepted)} of ${whole(sentences)}`,
    }),
    hint(
      "That leaves out graders' pay.",
      expected.cost < 0.99 * atRandom.cost &&
        ` If each sentence went to the translator of best value, it would be ${cost(expected)}.`,
      !model.calibrated && " No grade has taught the model yet, so it is a rough guess.",
    ),
    outOfReach > 0 && gap,
  ];
}

/** @param {Workspace} workspace @param {number | null} budget @param {number} needed */
function onTheBudget(workspace, budget, needed) {
  if (budget === null) return hint("There is no budget to limit it.");
  if (budget < needed) return notice(`The budget of ${workspace.money(budget)} is likely to run out before the end.`);
  return hint(`Translators will earn no more than the budget of ${workspace.money(budget)}.`);
}
