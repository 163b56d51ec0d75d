import { alertList } from "../parts/alerts.js";
import { conclusions } from "../parts/conclusions.js";
import { invitationList, inviteButtons } from "../parts/invitations.js";
import { orderButtons } from "../parts/order-actions.js";
import { orderProgress } from "../parts/progress.js";
import { counted, moment, percent, range, spaced, whole } from "../ui/format.js";
import { actions, badge, bullets, button, card, figures, linkButton, name } from "../ui/widgets.js";

/** @import { Order, SpotChecks } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @param {string} id @returns {Promise<Screen>} */
export async function orderScreen(workspace, id) {
  const { api } = workspace;
  const order = await api.get("/orders/{order}", { order: id });
  const [overview, invitations] = await Promise.all([
    api.get("/overview", { order: id }),
    invitationList(workspace, id),
  ]);
  const alerts = order.alerts ?? [];
  const progress = card(
    "Progress",
    orderProgress(order, (status) => workspace.href("work", { order: id, status })),
    figures({
      "Earned by translators": spending(workspace, order),
      "Held for work under way": order.reserved > 0 && workspace.money(order.reserved),
      "Earned by graders": workspace.money(order.grading_cost),
      "Still owed": workspace.money(overview.pay.owed),
      "Translations paid for": whole(order.attempts),
      "Spot checks failed": order.spot_checks.drawn > 0 && spotChecks(order.spot_checks),
    }),
    actions(
      linkButton(workspace.href("work", { order: id }), "See the sentences", "small"),
      linkButton(workspace.href("files"), "Go to the files", "small"),
      button(
        "Download the results as a table",
        () => api.download("/exports/orders/{order}", { order: id, format: "xlsx" }),
        "small",
      ),
    ),
  );
  return {
    title: id,
    subtitle: ["Order ", orderStatus(order), ` · opened ${moment(order.created_at)}`],
    actions: workspace.canWrite && orderButtons(workspace, order),
    content: [
      alerts.length > 0 && card("Needs attention", alertList(workspace, alerts, { namingOrders: false })),
      order.accepted > 0 && conclusions(workspace, overview),
      progress,
      card("Invitations", invitations, order.status !== "cancelled" && inviteButtons(workspace, id)),
      card("Terms", bullets(termsInWords(order))),
    ],
    isLive: true,
  };
}

/** @param {Order} order */
export function orderStatus({ status, alerts }) {
  if (status === "open" && alerts?.some(({ severity }) => severity === "blocked")) return badge("stalled", "danger");
  return badge(status, status === "paused" ? "warning" : status === "cancelled" ? "plain" : "good");
}

/** @param {Workspace} workspace @param {Order} order */
export function spending(workspace, { spent, budget }) {
  return workspace.money(spent) + (budget === null ? "" : ` of ${workspace.money(budget)}`);
}

/** @param {SpotChecks} checks */
function spotChecks({ passed, failed, awaiting, interval }) {
  return interval
    ? `${whole(failed)} of ${whole(passed + failed)} (${range(interval, percent)})`
    : `${whole(awaiting)} to be graded`;
}

/** @param {Order} order */
function termsInWords(order) {
  const ties = { ask_another: "goes to another grader", wait: "waits for you", reject: "is a rejection" };
  return [
    order.without_graders
      ? "It waits for no grader, and delivers the likeliest translation."
      : `A translation needs ${counted(order.min_verdicts, "verdict")}, and a tie ${ties[order.on_tie]}.`,
    order.accept_above !== null && `One with a chance of ${percent(order.accept_above)} is accepted ungraded.`,
    order.spot_check_share > 0 && `${percent(order.spot_check_share)} of those accepted ungraded get a spot check.`,
    order.weigh_by_reliability && "The verdicts of unreliable graders do not count.",
    `It pays for at most ${counted(order.max_attempts, "translation")} of each sentence.`,
    order.min_probability > 0 && `A translator needs a chance of ${percent(order.min_probability)} to get a sentence.`,
    order.exclude_flags.length > 0 &&
      `No work goes to those flagged for: ${order.exclude_flags.map(spaced).join(", ")}.`,
    order.refuse_errors && "A text with an error goes back to its translator, unpaid.",
    order.random_share > 0 &&
      `${percent(order.random_share)} of the sentences go out at random, to measure the saving.`,
    order.instructions && ["Instructions: ", name(order.instructions)],
  ].filter(Boolean);
}
