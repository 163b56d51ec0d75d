import { html } from "../dom.js";
import { inLanguage } from "../language.js";
import { stackedBar } from "../plots/stack.js";
import { LARGEST_PAGE } from "./api.js";
import { decimal, percent, range, whole } from "./format.js";
import { NUMBER, PROSE, badge, disclosure, empty, hint, name, numbers, route, table } from "./widgets.js";

const MOST_DRAWN = 5;
const MOST_SENTENCES = 500;

const STATES = {
  accepted: { label: "accepted", tone: "teal" },
  grading: { label: "awaiting a verdict", tone: "sky" },
  leased: { label: "being translated", tone: "orange" },
  attention: { label: "in need of attention", tone: "red" },
  cancelled: { label: "cancelled", tone: "grey" },
  open: { label: "open", tone: "pale" },
};

export async function ordersPart({ api }) {
  const { items } = await api.get("orders", { limit: LARGEST_PAGE });
  if (!items.length) return empty("No orders yet", "Place one with ", route(api.project, "orders"), ".");
  const orders = items.reverse().sort((a, b) => Boolean(a.ended_at) - Boolean(b.ended_at));
  const [drawn, others] = [orders.slice(0, MOST_DRAWN), orders.slice(MOST_DRAWN)];
  const drawAll = (some) => some.map((order) => drawOrder(api, order));
  return [
    drawAll(drawn),
    others.length > 0 && disclosure(`Show ${whole(others.length)} more`, () => drawAll(others)),
    numbers("Orders", orders, [
      ["Order", (order) => name(order.id)],
      ["Status", (order) => order.status],
      ...Object.keys(STATES).map((state) => [capitalised(state), (order) => whole(order.progress[state]), NUMBER]),
      ...["spent", "reserved", "budget"].map((sum) => [capitalised(sum), (order) => whole(order[sum]), NUMBER]),
    ]),
  ];
}

function drawOrder(api, order) {
  const figures = {
    Accepted: `${whole(order.accepted)} of ${whole(order.sentence_count)}`,
    Spent: order.budget === null ? whole(order.spent) : `${whole(order.spent)} of ${whole(order.budget)}`,
    "Translations paid for": whole(order.attempts),
    "Cost per accepted": decimal(order.accepted ? order.spent / order.accepted : null),
    ...(order.spot_checks.drawn > 0 && { "Spot checks failed": spotChecks(order.spot_checks) }),
  };
  const figure = ([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value));
  const states = Object.entries(STATES).map(([state, look]) => ({ ...look, value: order.progress[state] }));
  const money = [
    { label: "spent", tone: "blue", value: order.spent },
    { label: "reserved", tone: "orange", value: order.reserved },
    { label: "left", tone: "pale", value: order.budget === null ? 0 : order.budget - order.spent - order.reserved },
  ];
  const bars = [stackedBar({ title: "Sentences", parts: states }), stackedBar({ title: "Money", parts: money })];
  return html(
    "article",
    { class: "order stacked" },
    html("h3", {}, name(order.id), " ", badge(order.status, order.status === "paused" || order.status === "cancelled")),
    html("dl", { class: "figures" }, Object.entries(figures).map(figure)),
    html("div", { class: "columns" }, bars),
    disclosure("Show the sentences", () => listSentences(api, order)),
  );
}

function spotChecks({ passed, failed, awaiting, interval }) {
  if (!interval) return `${whole(awaiting)} to be graded`;
  return `${whole(failed)} of ${whole(passed + failed)} (${range(interval, percent)})`;
}

async function listSentences(api, order) {
  const results = await api.get(`orders/${encodeURIComponent(order.id)}/results`, { limit: MOST_SENTENCES });
  return [
    table("The order’s sentences", results.items, [
      ["Sentence", (row) => row.source, { ...PROSE, ...inLanguage(api.project.source_language) }],
      ["Best translation", (row) => row.text, { ...PROSE, ...inLanguage(api.project.target_language) }],
      ["Verdict", (row) => row.judged],
      ["By", (row) => name(row.translator)],
      ["State", (row) => STATES[row.state].label],
      ["Cost", (row) => whole(row.cost), NUMBER],
    ]),
    results.next_cursor && hint(`The first ${MOST_SENTENCES}. Export the order’s results to see them all.`),
  ];
}

function capitalised(word) {
  return word[0].toUpperCase() + word.slice(1);
}
