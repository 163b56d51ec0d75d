import { html } from "../dom.js";
import { intervalPlot } from "../plots/intervals.js";
import { finePercent, percent, range, whole } from "./format.js";
import { NUMBER, badge, empty, name, notice, numbers, reasonList, route } from "./widgets.js";

const LENGTH = 5;

export async function queuePart({ api }, text, sort) {
  if (!text.trim()) return [];
  const { queue, notices } = await api.post("queue", { text, sort, limit: LENGTH });
  if (!queue.length) return empty("Nobody to ask yet", "Add people with ", route(api.project, "translators"), ".");

  const chances = intervalPlot({
    description: "Each translator’s chance of an acceptable translation, in the order of the queue",
    rows: queue.map((entry) => ({ label: entry.translator, value: entry.probability, interval: entry.interval })),
    axis: { title: "Chance of acceptance", format: percent, covers: [0, 1] },
    formatValue: percent,
    legend: queue[0].interval ? [{ label: "Estimate and 90% interval", tone: "teal" }] : [],
    rowHeight: 72,
  });
  const reasons = queue.map((entry, place) => ({
    heading: [
      html("b", {}, `${place + 1}. `, name(entry.translator)),
      ` · price ${whole(entry.price)}`,
      entry.prior && badge("newcomer"),
    ],
    reasons: entry.reasons,
  }));
  return [
    notices.map(notice),
    html("div", { class: "columns" }, chances, reasonList(reasons)),
    numbers("The queue", queue, [
      ["Translator", (entry) => name(entry.translator)],
      ["Chance", (entry) => finePercent(entry.probability), NUMBER],
      ["90% interval", (entry) => range(entry.interval, finePercent), NUMBER],
      ["Price", (entry) => whole(entry.price), NUMBER],
    ]),
  ];
}
