import { html } from "../../dom.js";
import { Refusal } from "../../http.js";
import { crowdFields } from "../parts/crowd-fields.js";
import { showAddresses } from "../parts/invitations.js";
import { budgetField, checkingField, reachFields } from "../parts/order-terms.js";
import { quoteInWords } from "../parts/quote.js";
import { checkField, group, numberField, percentField, row, textField } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { ask, form } from "../ui/forms.js";
import { PAGE } from "../ui/lists.js";
import { announce, causeOf } from "../ui/news.js";
import { disclosure, empty, linkButton, name } from "../ui/widgets.js";

/** @import { Document } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

const MOST_DOCUMENTS = 100;

/** @param {Workspace} workspace @param {Record<string, string>} query @returns {Promise<Screen>} */
export async function newOrderScreen(workspace, { document }) {
  const { api } = workspace;
  const [documents, loose, earlier, invitations] = await Promise.all([
    document
      ? api.get("/documents/{document}", { document }).then((one) => [one])
      : api.get("/documents", { newest_first: true, limit: MOST_DOCUMENTS }).then(({ items }) => items),
    api.get("/overview", { outside_documents: true }),
    api.get("/orders", { newest_first: true, limit: 1 }),
    api.get("/invitations", { newest_first: true, limit: PAGE }),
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
  const crowd = crowdFields(workspace, invitations.items, loose.active_translators);
  const number = Number(earlier.items[0]?.id.match(/^order-(\d+)$/)?.[1] ?? 0) + 1;
  return {
    title: "New order",
    content: contents
      ? html("div", { class: "card reading-width" }, orderForm(workspace, contents, crowd, `order-${number}`))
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
 * @param {ReturnType<typeof crowdFields>} crowd
 * @param {string} suggestedId
 */
function orderForm(workspace, contents, crowd, suggestedId) {
  const { api, project } = workspace;
  const id = textField("Name of the order", { name: "id", value: suggestedId, required: true, maxlength: 200 });
  const [checking, budget, reach] = [checkingField(), budgetField(project, null), reachFields()];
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
    const wanted = contents.read();
    if (!wanted.documents.length && !wanted.outside_documents) throw new Refusal("choose something to translate.", 422);
    const own = { id: id.read() ?? "", budget: budget.read(), run_length: run.read(), random_share: random.read() };
    const order = { ...wanted, ...checking.read(), ...reach.read(), ...own };
    const { max_attempts, min_probability, exclude_flags, accept_above, without_graders } = order;
    const quoted = { ...wanted, max_attempts, min_probability, exclude_flags, accept_above, without_graders };
    const quote = quoteInWords(workspace, await api.send("post", "/quotes", {}, quoted), order, crowd.read());
    const open = { label: "Open the order", action: () => api.send("post", "/orders", {}, order) };
    if (!(await ask("Open the order?", quote, open))) return;
    // The order stands whatever becomes of this, and its page then says who is missing.
    const invitations = await crowd.bringIn(order.id).catch((error) => announce(causeOf(error), true));
    if (invitations?.length) addEventListener("hashchange", () => showAddresses(invitations), { once: true });
    workspace.go(["orders", order.id]);
  }

  const fields = [contents, checking, crowd, row(budget, id), disclosure("More terms", reach, row(run, random))];
  const element = form(fields, { label: "See the quote", action });
  const showPrices = () => crowd.update(!checking.read().without_graders);
  element.onchange = showPrices;
  showPrices();
  return element;
}
