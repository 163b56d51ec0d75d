import { html } from "../../dom.js";
import { Refusal } from "../../http.js";
import { issue } from "../parts/invitations.js";
import { budgetField, checkingField, reachFields } from "../parts/order-terms.js";
import { quoteInWords } from "../parts/quote.js";
import { checkField, group, moneyField, numberField, percentField, row, textField } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { ask, form } from "../ui/forms.js";
import { announce, causeOf } from "../ui/news.js";
import { disclosure, empty, hint, linkButton, name } from "../ui/widgets.js";

/** @import { Document, NewInvitation, Overview } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

const MOST_DOCUMENTS = 100;

/** @param {Workspace} workspace @param {Record<string, string>} query @returns {Promise<Screen>} */
export async function newOrderScreen(workspace, { document }) {
  const { api } = workspace;
  const [documents, loose, earlier] = await Promise.all([
    document
      ? api.get("/documents/{document}", { document }).then((one) => [one])
      : api.get("/documents", { newest_first: true, limit: MOST_DOCUMENTS }).then(({ items }) => items),
    api.get("/overview", { outside_documents: true }),
    api.get("/orders", { newest_first: true, limit: 1 }),
  ]);
  const contents = contentsField(
    documents.filter((each) => each.remaining > each.ordered),
    document ? 0 : loose.statuses.unordered + loose.statuses.attention,
  );
  const nothing = empty(
    "Nothing to order",
    "Every sentence is translated, or in an order that has not ended.",
    linkButton(workspace.href("files"), "Upload a file", "primary"),
  );
  const number = Number(earlier.items[0]?.id.match(/^order-(\d+)$/)?.[1] ?? 0) + 1;
  return {
    title: "New order",
    content: contents
      ? html("div", { class: "card reading-width" }, orderForm(workspace, contents, `order-${number}`, loose))
      : nothing,
  };
}

/** @param {Document[]} documents @param {number} looseSentences */
function contentsField(documents, looseSentences) {
  if (!documents.length && !looseSentences) return null;
  const boxes = documents.map(({ id, remaining, ordered }) =>
    checkField(name(id), true, { hint: `${counted(remaining - ordered, "sentence")} left.` }),
  );
  const loose = checkField("The sentences from tables", looseSentences > 0, {
    hint: `${counted(looseSentences, "sentence")} left.`,
  });
  const read = () => ({
    documents: documents.filter((_, n) => boxes[n].read()).map(({ id }) => id),
    outside_documents: loose.read(),
  });
  return Object.assign(group("What to translate", boxes, looseSentences > 0 && loose), { read });
}

/**
 * @param {Workspace} workspace
 * @param {NonNullable<ReturnType<typeof contentsField>>} contents
 * @param {string} suggestedId
 * @param {Overview} overview
 */
function orderForm(workspace, contents, suggestedId, { active_translators: crowd }) {
  const { api, project } = workspace;
  const id = textField("Name of the order", { name: "id", value: suggestedId, required: true, maxlength: 200 });
  const [checking, budget, reach] = [checkingField(), budgetField(project, null), reachFields()];
  const invites = checkField("Invite new people", !crowd, {
    hint: "You get an address to send to translators, and one for graders.",
  });
  const perWord = moneyField(project, "Pay translators for each word", null, { required: true });
  const perVerdict = moneyField(project, "Pay graders for each verdict", null, { required: true });
  const prices = html("fieldset", {}, row(perWord, perVerdict));
  const run = numberField("Neighbouring sentences for one translator", 1, {
    name: "run_length",
    min: 1,
    hint: "Above 1, prose keeps one voice.",
  });
  const random = percentField("Sentences to give out at random", 0, {
    name: "random_share",
    hint: "To measure what the model saves.",
  });

  async function action() {
    const terms = { ...checking.read(), ...reach.read() };
    const { documents, outside_documents: loose } = contents.read();
    if (!documents.length && !loose) throw new Refusal("choose something to translate.", 422);
    const { max_attempts, min_probability, exclude_flags, accept_above, without_graders } = terms;
    const reachOnly = { max_attempts, min_probability, exclude_flags, accept_above, without_graders };
    const quote = await api.send("post", "/quotes", {}, { ...contents.read(), ...reachOnly });
    const order = {
      id: id.read() ?? "",
      ...contents.read(),
      ...terms,
      budget: budget.read(),
      run_length: run.read(),
      random_share: random.read(),
    };
    const offered = invites.read()
      ? { perWord: perWord.read() ?? 0, perVerdict: without_graders ? 0 : (perVerdict.read() ?? 0) }
      : null;
    const open = () => api.send("post", "/orders", {}, order);
    if (
      !(await ask("Open the order?", quoteInWords(workspace, quote, order, offered, crowd), {
        label: "Open the order",
        action: open,
      }))
    )
      return;
    /** @type {NewInvitation[]} */
    const invitations = offered ? [{ role: "translator", price_per_word: offered.perWord }] : [];
    if (offered && !without_graders) invitations.unshift({ role: "grader", price: offered.perVerdict });
    // The order stands whatever becomes of these, and its page offers them again.
    for (const each of invitations)
      await issue(workspace, { ...each, order: order.id }).catch((error) => announce(causeOf(error), true));
    workspace.go(["orders", order.id]);
  }

  const present =
    crowd > 0 && hint(`The project has ${counted(crowd, "active translator")}, who work at their own prices.`);
  const people = group("Who works on it", present, invites, prices);
  const element = form(
    [contents, checking, people, row(budget, id), disclosure("More terms", reach, row(run, random))],
    { label: "See the quote", action },
  );
  const showPrices = () => {
    prices.hidden = prices.disabled = !invites.read();
    perVerdict.hidden = perVerdict.control.disabled = Boolean(checking.read().without_graders);
  };
  element.onchange = showPrices;
  showPrices();
  return element;
}
