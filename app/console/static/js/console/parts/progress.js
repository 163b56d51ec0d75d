// The statuses of sentences: their names, and the bar that shows how many have each.

import { html } from "../../dom.js";
import { whole } from "../ui/format.js";
import { badge, link } from "../ui/widgets.js";

/** @import { Document, Order, SentenceWork } from "api" */
/** @import { Mood } from "../ui/widgets.js" */
/** @typedef {SentenceWork["status"]} Status */
/** @typedef {Partial<Record<Status, number>>} Counts */

/** @type {Record<Status, { label: string, tone: string, mood: Mood }>} */
export const STATUSES = {
  accepted: { label: "graded and accepted", tone: "teal", mood: "good" },
  ungraded: { label: "accepted ungraded", tone: "sky", mood: "warning" },
  no_text: { label: "accepted, with no text stored", tone: "olive", mood: "warning" },
  grading: { label: "awaiting a verdict", tone: "blue", mood: "plain" },
  tied: { label: "tied", tone: "pink", mood: "danger" },
  leased: { label: "being translated", tone: "orange", mood: "plain" },
  open: { label: "awaiting a translator", tone: "grey", mood: "plain" },
  attention: { label: "given up on", tone: "red", mood: "danger" },
  unordered: { label: "not ordered", tone: "pale", mood: "plain" },
  dropped: { label: "gone from its document", tone: "pale", mood: "plain" },
};

/** @param {Status} status */
export function statusBadge(status) {
  return badge(STATUSES[status].label, STATUSES[status].mood);
}

/**
 * The legend has every figure, so the bar itself is hidden from screen readers.
 * @param {Counts} counts
 * @param {(status: Status) => string} [hrefOf]
 * @param {Partial<Record<Status, string>>} labels Those to use in place of the usual.
 */
export function progressBar(counts, hrefOf, labels = {}) {
  const present = /** @type {Status[]} */ (Object.keys(STATUSES)).filter((status) => counts[status]);
  const parts = present.map((status) => {
    const part = html("span", { class: `tone-${STATUSES[status].tone}` });
    part.style.flexGrow = String(counts[status]);
    return part;
  });
  const keys = present.map((status) => {
    const text = `${whole(counts[status])} ${labels[status] ?? STATUSES[status].label}`;
    return html(
      "li",
      { class: `tone-${STATUSES[status].tone}` },
      hrefOf && !labels[status] ? link(hrefOf(status), text) : text,
    );
  });
  return html(
    "div",
    {},
    html("div", { class: "bar", "aria-hidden": "true" }, parts),
    html("ul", { class: "legend" }, keys),
  );
}

/** @param {Order} order @param {(status: Status) => string} [hrefOf] */
export function orderProgress({ progress, accepted_ungraded: ungraded, tied }, hrefOf) {
  const counts = {
    ...progress,
    accepted: progress.accepted - ungraded,
    ungraded,
    grading: progress.grading - tied,
    tied,
  };
  return progressBar({ ...counts, unordered: progress.cancelled }, hrefOf, { unordered: "cancelled" });
}

/** @param {Document} document @param {(status: Status) => string} hrefOf */
export function documentProgress({ accepted, accepted_ungraded: ungraded, kept, ordered, remaining }, hrefOf) {
  const counts = {
    accepted: accepted - ungraded,
    ungraded,
    no_text: kept,
    open: ordered,
    unordered: remaining - ordered,
  };
  return progressBar(counts, hrefOf, {
    no_text: "came translated",
    open: "under way",
    unordered: "not ordered, or given up on",
  });
}
