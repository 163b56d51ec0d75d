// What needs attention, with a button for each remedy. The API words both; this only knows how to carry them out.

import { html } from "../../dom.js";
import { ask } from "../ui/forms.js";
import { actions, badge, button, linkButton, prose } from "../ui/widgets.js";
import { invite } from "./invitations.js";
import { topUp } from "./order-actions.js";

/** @import { Alert, Remedy } from "api" */
/** @import { Workspace } from "../workspace.js" */

const SEVERITIES = /** @type {const} */ ({
  blocked: ["Stopped", "danger"],
  warning: ["Check", "warning"],
  waiting: ["Waiting", "plain"],
});
/** @type {Partial<Record<Remedy["action"], string>>} */
const REVIEWED_IN = { review_sentences: "work", review_translators: "translators", review_graders: "graders" };

/** @param {Workspace} workspace @param {Alert[]} alerts */
export function alertList(workspace, alerts, { namingOrders = true } = {}) {
  const items = alerts.map((alert) => {
    const [label, mood] = SEVERITIES[alert.severity];
    const order = namingOrders && alert.order && [" in the order ", workspace.orderLink(alert.order)];
    const remedies = alert.remedies.filter(({ action }) => workspace.canWrite || action in REVIEWED_IN);
    const buttons = remedies.map((remedy, n) =>
      offer(workspace, alert, remedy, n || alert.severity !== "blocked" ? "small" : "small primary"),
    );
    return html(
      "li",
      { class: `needs ${mood}` },
      html(
        "div",
        {},
        html("p", {}, badge(label, mood), " ", html("b", {}, alert.title), order),
        html("p", {}, prose(alert.detail)),
      ),
      buttons.length > 0 && actions(buttons),
    );
  });
  return html("ul", { class: "alerts" }, items);
}

/** A badge for each alert of an order, for a list that has no room for more. @param {Alert[]} alerts */
export function alertBadges(alerts) {
  return alerts.map(({ title, severity }) => [" ", badge(title, SEVERITIES[severity][1])]);
}

/** @param {Workspace} workspace @param {Alert} alert @param {Remedy} remedy @param {string} look */
function offer(workspace, { order }, remedy, look) {
  const { action, label, calls, filters } = remedy;
  if (REVIEWED_IN[action]) return linkButton(workspace.href(REVIEWED_IN[action], filters), label, look);
  if (action === "new_order") return linkButton(workspace.href("new-order"), label, look);
  if (action === "invite_translators") return button(label, () => invite(workspace, "translator", order), look);
  if (action === "invite_graders") return button(label, () => invite(workspace, "grader", order), look);
  if (action === "top_up" && order)
    return button(label, () => topUp(workspace, order, Number(calls[0].body.amount)), look);
  return button(label, () => carryOut(workspace, remedy), look);
}

/** @param {Workspace} workspace @param {Remedy} remedy */
async function carryOut({ api, refresh }, { label, detail, calls }) {
  if (await ask(`${label}?`, html("p", {}, prose(detail)), { label, action: () => api.carryOut(calls) })) {
    await refresh("Done.");
  }
}
