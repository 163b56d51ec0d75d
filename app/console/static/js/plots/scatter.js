import { svg } from "../dom.js";
import { dot, innerArea, marks, plot, xAxis, yAxis } from "./frame.js";
import { linearScale } from "./scale.js";

/** @import { Axis, Frame } from "./frame.js" */
/** @typedef {{ x: number, y: number, label: string }} Point */

/**
 * The least-squares line is drawn through the points where there is one.
 * @param {Frame & { points: Point[], horizontal: Axis, vertical: Axis }} options
 */
export function scatterPlot({ description, points, horizontal, vertical, height }) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const line = leastSquares(points);
  const ends = line ? [Math.min(...xs), Math.max(...xs)].map((x) => [x, line(x)]) : [];

  return plot({ description, height }, (width) => {
    const area = innerArea(width, height);
    const x = linearScale(xs, [area.left, area.right], 60);
    const y = linearScale([...ys, ...(vertical.covers ?? ends.map(([, end]) => end))], [area.bottom, area.top], 40);
    return [
      xAxis(x, area, horizontal),
      yAxis(y, area, vertical),
      line && svg("polyline", { class: "trend", points: ends.map(([a, b]) => [x(a), y(b)]).join(" ") }),
      points.map((point) => marks("teal", point.label, dot(x(point.x), y(point.y)))),
    ];
  });
}

/** Null if there are under three points or `x` is constant. @param {Point[]} points */
function leastSquares(points) {
  /** @param {(point: Point) => number} term */
  const mean = (term) => points.reduce((sum, point) => sum + term(point), 0) / points.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const variance = mean(({ x }) => (x - meanX) ** 2);
  if (points.length < 3 || variance < 1e-12) return null;
  const slope = mean(({ x, y }) => (x - meanX) * (y - meanY)) / variance;
  return (/** @type {number} */ x) => meanY + slope * (x - meanX);
}
