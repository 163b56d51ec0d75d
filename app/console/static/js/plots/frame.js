// What every plot has: a drawing area, axes and a legend.

import { html, svg } from "../dom.js";

/** @import { Content } from "../dom.js" */
/** @import { Scale } from "./scale.js" */
/** @typedef {{ title: string, format?: (value: number) => string, covers?: number[] }} Axis */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Area */
/** @typedef {{ description: string, height: number, legend?: { label: string, tone: string }[] }} Frame */

export const TONES = ["teal", "orange", "blue", "pink", "red", "sky", "olive", "ink", "grey"];
export const AXIS_HEIGHT = 44;

/** @param {number} value */
const plainly = (value) => value.toLocaleString("en", { maximumSignificantDigits: 4, notation: "compact" });

/**
 * @param {Frame} frame
 * @param {(width: number) => Content} draw It is called again when the width changes, so that text keeps its size.
 */
export function plot({ description, height, legend = [] }, draw) {
  const canvas = svg("svg", { role: "img", "aria-label": description, height });
  const keys = legend.map(({ label, tone }) => html("li", { class: `tone-${tone}` }, label));
  const element = html("div", { class: "plot" }, canvas, keys.length > 0 && html("ul", { class: "legend" }, keys));
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width) canvas.replaceChildren(svg("g", {}, draw(contentRect.width)));
  }).observe(element);
  return element;
}

/** @param {Scale} x @param {Area} area @param {Axis} axis */
export function xAxis(x, { left, right, top, bottom }, { title, format = plainly }) {
  return [
    x.ticks.map((tick) => [
      !x.band && gridLine(tick, { x1: x(tick), x2: x(tick), y1: top, y2: bottom }),
      svg("text", { x: x(tick), y: bottom + 17, "text-anchor": "middle" }, format(tick)),
    ]),
    axisTitle(title, `translate(${(left + right) / 2} ${bottom + AXIS_HEIGHT - 6})`),
  ];
}

/** @param {Scale} y @param {Area} area @param {Axis} axis */
export function yAxis(y, { left, right, top, bottom }, { title, format = plainly }) {
  return [
    y.ticks.map((tick) => [
      gridLine(tick, { x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, format(tick)),
    ]),
    axisTitle(title, `translate(11 ${(top + bottom) / 2}) rotate(-90)`),
  ];
}

/** The area inside the axes of a plot that has both. @param {number} width @param {number} height */
export function innerArea(width, height) {
  return { left: 58, right: width - 14, top: 8, bottom: height - AXIS_HEIGHT };
}

/**
 * Marks in one colour, with the text that shows on hovering.
 * @param {string} tone
 * @param {string} tooltip
 * @param {Content[]} children
 */
export function marks(tone, tooltip, ...children) {
  return svg("g", { class: `tone-${tone}` }, svg("title", {}, tooltip), children);
}

/** @param {number} cx @param {number} cy */
export function dot(cx, cy) {
  return svg("circle", { class: "dot", cx, cy, r: 5 });
}

/** @param {number} tick @param {Record<string, number>} ends */
function gridLine(tick, ends) {
  return svg("line", { class: tick === 0 ? "zero" : "grid", ...ends });
}

/** @param {string} title @param {string} transform */
function axisTitle(title, transform) {
  return svg("text", { class: "axis-title", transform, "text-anchor": "middle" }, title);
}
