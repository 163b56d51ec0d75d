import { svg } from "../dom.js";
import { dot, innerArea, marks, plot, xAxis, yAxis } from "./frame.js";
import { linearScale } from "./scale.js";

/** `points` are `{ x, y, label, tone }`. The least-squares line is drawn through them where there is one. */
export function scatterPlot({ description, points, horizontal, vertical, legend, height }) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const fit = leastSquares(points);
  const ends = fit ? [Math.min(...xs), Math.max(...xs)].map((x) => [x, fit.at(x)]) : [];

  return plot({ description, height, legend }, (width) => {
    const area = innerArea(width, height);
    const x = linearScale(xs, [area.left, area.right], { spacing: 50 });
    const y = linearScale([...ys, ...ends.map(([, end]) => end)], [area.bottom, area.top], { spacing: 40 });
    return [
      xAxis(x, area, horizontal),
      yAxis(y, area, vertical),
      fit && svg("polyline", { class: "trend", points: ends.map(([a, b]) => [x(a), y(b)]).join(" ") }),
      points.map((point) => marks(point.tone ?? "teal", point.label, dot(x(point.x), y(point.y)))),
    ];
  });
}

/** The line and Pearson's r, or null if there are under three points or either coordinate is constant. */
export function leastSquares(points) {
  const mean = (term) => points.reduce((sum, point) => sum + term(point), 0) / points.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const [varianceX, varianceY] = [mean(({ x }) => (x - meanX) ** 2), mean(({ y }) => (y - meanY) ** 2)];
  if (points.length < 3 || Math.min(varianceX, varianceY) < 1e-12) return null;
  const covariance = mean(({ x, y }) => (x - meanX) * (y - meanY));
  return {
    at: (x) => meanY + (covariance / varianceX) * (x - meanX),
    r: covariance / Math.sqrt(varianceX * varianceY),
  };
}
