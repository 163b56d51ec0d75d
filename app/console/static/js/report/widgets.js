// The pieces that the report's parts are made of, other than plots.

import { html, replaceContent } from "../dom.js";

export const hint = (...text) => html("p", { class: "hint" }, text);
export const notice = (text) => html("p", { class: "notice" }, text);
export const failure = (error) => html("p", { class: "alert", role: "alert" }, error.message);
export const badge = (text, warning) => html("span", { class: warning ? "badge warning" : "badge" }, text);
/** A user's id, isolated so that one in a right-to-left script cannot reorder the text around it. */
export const name = (id) => html("bdi", {}, id);

export function empty(heading, ...advice) {
  return html("div", { class: "empty" }, html("h3", {}, heading), hint(advice));
}

export function route(project, path) {
  return html("code", {}, `POST /v1/projects/${encodeURIComponent(project.id)}/${path}`);
}

/** `entries` are `{ heading, reasons }`. */
export function reasonList(entries) {
  const item = ({ heading, reasons }) => html("li", {}, heading, html("span", { class: "hint" }, reasons.join("; ")));
  return html("ul", { class: "reasons" }, entries.map(item));
}

/** Its content, which may be long or need a request, is made when it is first opened. */
export function disclosure(summary, makeContent) {
  const content = html("div", {});
  const details = html("details", {}, html("summary", {}, summary), content);
  details.ontoggle = async () => {
    if (!details.open || content.querySelector("table")) return;
    try {
      replaceContent(content, await makeContent());
    } catch (error) {
      replaceContent(content, failure(error));
    }
  };
  return details;
}

export const NUMBER = { class: "number" };
export const PROSE = { class: "prose" };

/** A column is its heading, a function from a row to its cell, and the attributes of its cells. */
export function table(label, rows, columns) {
  const headings = columns.map(([heading, , cells]) => html("th", { scope: "col", class: cells?.class }, heading));
  const line = (row) => html("tr", {}, columns.map(([, cell, attributes = {}]) => html("td", attributes, cell(row))));
  const grid = html("table", {}, html("thead", {}, html("tr", {}, headings)), html("tbody", {}, rows.map(line)));
  return html("div", { class: "scroller", role: "region", "aria-label": label, tabindex: 0 }, grid);
}

export function numbers(label, rows, columns) {
  return disclosure("Show the numbers", () => table(label, rows, columns));
}
