import { html } from "../../dom.js";
import { badge, prose } from "../ui/widgets.js";
import { remedyButtons } from "./remedies.js";

/** @import { Alert } from "api" */
/** @import { Workspace } from "../workspace.js" */

const SEVERITIES = /** @type {const} */ ({
  blocked: ["Stopped", "danger"],
  warning: ["Check", "warning"],
  waiting: ["Waiting", "plain"],
});

/** @param {Workspace} workspace @param {Alert[]} alerts */
export function alertList(workspace, alerts, { namingOrders = true } = {}) {
  const items = alerts.map((alert) => {
    const [label, mood] = SEVERITIES[alert.severity];
    const order = namingOrders && alert.order && [" in the order ", workspace.orderLink(alert.order)];
    return html(
      "li",
      { class: `needs ${mood}` },
      html(
        "div",
        {},
        html("p", {}, badge(label, mood), " ", html("b", {}, alert.title), order),
        html("p", {}, prose(alert.detail)),
      ),
      remedyButtons(workspace, alert.remedies, alert.order, alert.severity === "blocked"),
    );
  });
  return html("ul", { class: "alerts" }, items);
}

/** A badge for each alert of an order, for a list that has no room for more. @param {Alert[]} alerts */
export function alertBadges(alerts) {
  return alerts.map(({ title, severity }) => [" ", badge(title, SEVERITIES[severity][1])]);
}
