import { svg } from "../dom.js";
import { AXIS_HEIGHT, dot, marks, plot, xAxis } from "./frame.js";
import { bandScale, linearScale } from "./scale.js";

/** @import { Interval } from "api" */
/** @import { Axis, Frame } from "./frame.js" */
/** @typedef {{ label: string, value: number, interval?: Interval | null, tone?: string }} Row */

const ROW_HEIGHT = 20;
const VALUE_WIDTH = 50;
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `12px ${getComputedStyle(document.body).fontFamily}`;

/** @param {Omit<Frame, "height"> & { rows: Row[], axis: Axis, formatValue: (value: number) => string }} options */
export function intervalPlot({ description, rows, axis, formatValue, legend }) {
  const height = rows.length * ROW_HEIGHT + AXIS_HEIGHT;
  const values = rows.flatMap(({ value, interval }) => (interval ? [value, interval.low, interval.high] : [value]));

  return plot({ description, height, legend }, (width) => {
    const labelWidth = Math.min(width / 3, Math.max(...rows.map(({ label }) => ruler.measureText(label).width)));
    const area = { left: labelWidth + 14, right: width - VALUE_WIDTH, top: 0, bottom: height - AXIS_HEIGHT };
    const x = linearScale([...values, ...(axis.covers ?? [])], [area.left, area.right], 50);
    const y = bandScale(rows.length, [area.top, area.bottom]);
    const lines = rows.map(({ label, value, interval, tone = "teal" }, n) =>
      marks(
        tone,
        `${label}: ${formatValue(value)}`,
        svg("text", { class: "row-label", x: 0, y: y(n) + 4 }, shortened(label, labelWidth)),
        interval && svg("line", { class: "whisker", x1: x(interval.low), x2: x(interval.high), y1: y(n), y2: y(n) }),
        dot(x(value), y(n)),
        svg("text", { x: width, y: y(n) + 4, "text-anchor": "end" }, formatValue(value)),
      ),
    );
    return [xAxis(x, area, axis), lines];
  });
}

/** @param {string} label @param {number} width */
function shortened(label, width) {
  if (ruler.measureText(label).width <= width) return label;
  const characters = Array.from(label);
  while (characters.length && ruler.measureText(`${characters.join("")}…`).width > width) characters.pop();
  return `${characters.join("")}…`;
}
