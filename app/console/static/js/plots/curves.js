import { svg } from "../dom.js";
import { dot, innerArea, marks, plot, xAxis, yAxis } from "./frame.js";
import { bandScale, linearScale } from "./scale.js";

/** @import { Axis, Frame } from "./frame.js" */
/** @typedef {{ column: number, value: number, low: number, high: number }} Point */
/** @typedef {{ label: string, tone: string, points: Point[] }} Series */

/** @param {Frame & { columns: string[], series: Series[], horizontal: Axis, vertical: Axis }} options */
export function curvePlot({ description, columns, series, horizontal, vertical, height }) {
  const extremes = series.flatMap(({ points }) => points.flatMap(({ low, high }) => [low, high]));

  return plot({ description, height, legend: series }, (width) => {
    const area = innerArea(width, height);
    const x = bandScale(columns.length, [area.left, area.right]);
    const y = linearScale([0, ...extremes], [area.bottom, area.top], 40);
    // Side by side within a column, so that no interval hides another.
    const gap = Math.min(9, (0.7 * x.band) / series.length);

    const curves = series.map(({ label, tone, points }, n) => {
      /** @param {Point} point */
      const across = ({ column }) => x(column) + gap * (n - (series.length - 1) / 2);
      const path = points.map((point) => [across(point), y(point.value)]).join(" ");
      const estimates = points.map((point) =>
        marks(
          tone,
          `${label}: ${vertical.format?.(point.value)}`,
          svg("line", { class: "whisker", x1: across(point), x2: across(point), y1: y(point.low), y2: y(point.high) }),
          dot(across(point), y(point.value)),
        ),
      );
      return marks(tone, label, svg("polyline", { class: "curve", points: path }), estimates);
    });
    return [xAxis(x, area, { ...horizontal, format: (n) => columns[n] }), yAxis(y, area, vertical), curves];
  });
}
