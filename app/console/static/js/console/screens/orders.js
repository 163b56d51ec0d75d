import { html } from "../../dom.js";
import { alertBadges } from "../parts/alerts.js";
import { orderProgress } from "../parts/progress.js";
import { moment } from "../ui/format.js";
import { PAGE, paged } from "../ui/lists.js";
import { empty, hint, linkButton } from "../ui/widgets.js";
import { orderStatus, spending } from "./order.js";

/** @import { Order } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function ordersScreen(workspace) {
  const list = await paged(
    (cursor) => workspace.api.get("/orders", { newest_first: true, with_alerts: true, limit: PAGE, cursor }),
    (order) => orderItem(workspace, order),
    empty("No orders yet", "An order takes a file's sentences to accepted translations, within a budget."),
  );
  return {
    title: "Orders",
    actions: workspace.canWrite && linkButton(workspace.href("new-order"), "New order", "primary"),
    content: html("div", { class: "card" }, list),
  };
}

/** @param {Workspace} workspace @param {Order} order */
function orderItem(workspace, order) {
  const alerts = order.alerts?.filter(({ cause }) => cause !== "paused") ?? [];
  return html(
    "article",
    { class: "item stacked" },
    html("h2", {}, workspace.orderLink(order.id), " ", orderStatus(order), alertBadges(alerts)),
    hint(`Translators have earned ${spending(workspace, order)} · opened ${moment(order.created_at)}`),
    orderProgress(order),
  );
}
