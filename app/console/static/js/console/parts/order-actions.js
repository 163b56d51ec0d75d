// Steering an order. Whatever lets it spend, or ends it, asks first.

import { html } from "../../dom.js";
import { moneyField } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { button, hint, notice } from "../ui/widgets.js";
import { budgetField, checkingTerms, reachFields } from "./order-terms.js";

/** @import { Order } from "api" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @param {Order} order */
export function orderButtons(workspace, order) {
  const { id, status, budget, ended_at: ended } = order;
  return [
    status === "open" && button("Pause", () => pause(workspace, id)),
    status === "paused" && button("Resume", () => resume(workspace, id)),
    !ended && budget !== null && button("Top up", () => topUp(workspace, id, null)),
    status !== "cancelled" && button("Change terms", () => changeTerms(workspace, order)),
    ended ? button("Delete", () => remove(workspace, id)) : button("Cancel the order", () => cancel(workspace, id)),
  ];
}

/** @param {Workspace} workspace @param {string} order @param {number | null} suggested */
export async function topUp({ api, project, refresh }, order, suggested) {
  const advice = suggested ? "This buys about one translation of each sentence that is left." : undefined;
  const amount = moneyField(project, "Add to the budget", suggested, { name: "amount", required: true, hint: advice });
  const action = () => api.send("post", "/orders/{order}/top-up", { order }, { amount: amount.read() ?? 0 });
  if (await ask("Top up the order?", amount, { label: "Top up", action })) await refresh("The budget has been raised.");
}

/** @param {Workspace} workspace @param {string} order */
async function pause({ api, refresh }, order) {
  await api.send("post", "/orders/{order}/pause", { order }, {});
  await refresh("Paused. Those who have a sentence can finish it.");
}

/** @param {Workspace} workspace @param {string} order */
async function resume({ api, refresh }, order) {
  const action = () => api.send("post", "/orders/{order}/resume", { order }, {});
  const text = html("p", {}, "Translators get work again, at their prices.");
  if (await ask("Resume the order?", text, { label: "Resume", action })) await refresh("Resumed.");
}

/** @param {Workspace} workspace @param {Order} order */
async function changeTerms({ api, project, refresh }, order) {
  const [budget, checking, reach] = [budgetField(project, order.budget), checkingTerms(order), reachFields(order)];
  const read = () => ({ budget: budget.read(), ...checking.read(), ...reach.read() });
  const before = new Map(Object.entries(read()).map(([term, value]) => [term, String(value)]));
  // Only what was changed here, so that a colleague's change is not undone.
  const changes = () =>
    Object.fromEntries(Object.entries(read()).filter(([term, value]) => String(value) !== before.get(term)));
  const action = () => api.send("patch", "/orders/{order}", { order: order.id }, changes());
  const content = [
    hint(
      "They apply at once. Stricter ones can take accepted sentences out of the file until they have been judged again, and open a finished order.",
    ),
    budget,
    checking,
    reach,
  ];
  if (await ask("Change the terms?", content, { label: "Change", action }))
    await refresh("The terms have been changed.");
}

/** @param {Workspace} workspace @param {string} order */
async function cancel({ api, refresh }, order) {
  const text = html(
    "p",
    {},
    "It ends for good, and what it has accepted stays. Anyone who is at work on a sentence goes unpaid for it: to let them finish, pause the order first.",
  );
  const action = () => api.send("post", "/orders/{order}/cancel", { order }, {});
  if (await ask("Cancel the order?", text, { label: "Cancel the order", action, isDangerous: true }))
    await refresh("Cancelled.");
}

/** @param {Workspace} workspace @param {string} order */
async function remove(workspace, order) {
  const { pay, statuses } = await workspace.api.get("/overview", { order });
  const text = [
    html(
      "p",
      {},
      "Its invitations end, and so does its record of what translators have earned. Translations and grades stay.",
    ),
    pay.owed > 0 && notice(`People are still owed ${workspace.money(pay.owed)} for it. Download the payments first.`),
    statuses.ungraded > 0 &&
      notice(`${counted(statuses.ungraded, "sentence")} that it accepted ungraded will no longer be delivered.`),
  ];
  const action = () => workspace.api.send("delete", "/orders/{order}", { order });
  if (await ask("Delete the order?", text, { label: "Delete", action, isDangerous: true })) workspace.go("orders");
}
