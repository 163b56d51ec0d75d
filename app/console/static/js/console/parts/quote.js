import { html } from "../../dom.js";
import { counted, percent, whole } from "../ui/format.js";
import { figures, hint, notice } from "../ui/widgets.js";

/** @import { NewOrder, Quote } from "api" */
/** @import { Workspace } from "../workspace.js" */

/**
 * @param {Workspace} workspace
 * @param {Quote} quote
 * @param {NewOrder} order
 * @param {{ perWord: number, perVerdict: number } | null} offered To newcomers.
 * @param {number} crowd The number of active translators.
 */
export function quoteInWords(workspace, quote, order, offered, crowd) {
  const { sentences, words, expected, saving, out_of_reach: outOfReach } = quote;
  const [attempts, budget] = [order.max_attempts ?? 1, order.budget ?? null];
  const needed = offered ? words * offered.perWord : expected.cost;
  return [
    html("p", {}, `${counted(sentences, "sentence")} to translate, with ${counted(words, "word")}.`),
    offered && [
      figures({
        Translators: span(workspace, words * offered.perWord, attempts),
        Graders:
          !order.without_graders &&
          span(workspace, sentences * offered.perVerdict * (order.min_verdicts ?? 1), attempts),
      }),
      hint(
        `The lower figures hold if every first translation is accepted, and the higher if each sentence takes ${counted(attempts, "attempt")}.`,
        !order.without_graders &&
          " Graders earn less where a text needs no verdict, and more for attention checks and ties.",
      ),
    ],
    crowd > 0 && [
      figures({
        "Expected from the present translators": workspace.money(Math.round(expected.cost)),
        "Expected to be acceptable": `${whole(expected.accepted)} of ${whole(sentences)}`,
      }),
      hint(
        "That is if the best value gets each sentence, and leaves out graders' pay.",
        saving !== null &&
          saving >= 0.01 &&
          ` With whoever comes first, expect ${workspace.money(Math.round(quote.at_random.cost))}: choosing saves ${percent(saving)} on each accepted sentence.`,
        !quote.model.calibrated && " No grade has taught the model yet, so it is a rough guess.",
      ),
      outOfReach > 0 && notice(`None of them may be given ${whole(outOfReach)} of the sentences.`),
    ],
    !(offered || crowd) && notice("No one can work on it until you invite translators, so there is no price yet."),
    budget === null
      ? hint("There is no budget to limit it.")
      : budget < needed
        ? notice(`The budget of ${workspace.money(budget)} will run out before the end.`)
        : hint(`Translators will earn no more than the budget of ${workspace.money(budget)}.`),
  ];
}

/** @param {Workspace} workspace @param {number} once @param {number} attempts */
function span(workspace, once, attempts) {
  return [...new Set([once, once * attempts])].map((amount) => workspace.money(amount)).join(" to ");
}
