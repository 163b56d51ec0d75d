import { svg } from "../dom.js";
import { AXIS_HEIGHT, marks, plot, xAxis } from "./frame.js";
import { linearScale } from "./scale.js";

const BAR_HEIGHT = 24;
const MARGIN = 5;

/** One bar made of `parts`, each `{ label, value, tone }` with a whole number as its value. */
export function stackedBar({ title, parts }) {
  const named = parts
    .filter(({ value }) => value > 0)
    .map((part) => ({ ...part, label: `${part.value.toLocaleString("en")} ${part.label}` }));
  const sumOf = (some) => some.reduce((sum, { value }) => sum + value, 0);
  const description = `${title}: ${named.map(({ label }) => label).join(", ") || "none"}`;
  const bottom = BAR_HEIGHT + 2 * MARGIN;

  return plot({ description, height: bottom + AXIS_HEIGHT, legend: named }, (width) => {
    const area = { left: 4, right: width - 14, top: 0, bottom };
    const x = linearScale([0, sumOf(named)], [area.left, area.right], { spacing: 50, whole: true });
    const bars = named.map(({ label, value, tone }, n) => {
      const box = { x: x(sumOf(named.slice(0, n))), y: MARGIN, width: x(value) - x(0), height: BAR_HEIGHT, rx: 3 };
      return marks(tone, label, svg("rect", { class: "bar", ...box }));
    });
    return [xAxis(x, area, { title }), bars];
  });
}
