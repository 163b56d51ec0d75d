// Tables, and lists that the server pages and filters.

import { appendContent, html, replaceContent } from "../../dom.js";
import { queryString } from "../addresses.js";
import { whole } from "./format.js";
import { causeOf } from "./news.js";
import { actions, button, disclosure, hint } from "./widgets.js";

/** @import { Content } from "../../dom.js" */
/**
 * Its heading, the cell of a row, and a class: `number` or `prose`.
 * @template Row
 * @typedef {[string, (row: Row) => Content, string?]} Column
 */
/**
 * @template Item
 * @typedef {(cursor?: string) => Promise<{ items: Item[], next_cursor: string | null, total?: number }>} Load
 */

export const PAGE = 25;
export const TYPING_PAUSE_MS = 300;

/**
 * On a phone each row becomes a block, in which `data-label` stands for the heading.
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 */
export function table(label, rows, columns) {
  const headings = columns.map(([heading, , look]) => html("th", { scope: "col", class: look }, heading));
  const body = html(
    "tbody",
    {},
    rows.map((row) => tableRow(row, columns)),
  );
  return html("table", { "aria-label": label }, html("thead", {}, html("tr", {}, headings)), body);
}

/** The table behind a plot. @template Row @param {string} label @param {Row[]} rows @param {Column<Row>[]} columns */
export function numbers(label, rows, columns) {
  return disclosure("Show the numbers", table(label, rows, columns));
}

/**
 * @template Row
 * @param {string} label
 * @param {Load<Row>} load
 * @param {Column<Row>[]} columns
 * @param {Content} nothing What stands in place of an empty table.
 */
export function pagedTable(label, load, columns, nothing) {
  const grid = table(label, [], columns);
  return paged(load, (row) => tableRow(row, columns), nothing, grid, grid.tBodies[0]);
}

/**
 * The first page, and a button that adds the next.
 * @template Item
 * @param {Load<Item>} load
 * @param {(item: Item) => HTMLElement} draw
 * @param {Content} nothing
 * @param {HTMLElement} frame
 * @param {HTMLElement} list The part of the frame that takes the items.
 * @returns {Promise<Content>}
 */
export async function paged(load, draw, nothing, frame = html("div", {}), list = frame) {
  const footer = actions();
  /** @param {string} [cursor] */
  async function add(cursor) {
    const { items, next_cursor: next, total } = await load(cursor);
    const added = items.map(draw);
    appendContent(list, added);
    const tally = total !== undefined && (cursor || next) && hint(`${whole(list.children.length)} of ${whole(total)}`);
    replaceContent(footer, next && button("Show more", () => add(next)), tally);
    if (cursor && added.length) Object.assign(added[0], { tabIndex: -1 }).focus({ preventScroll: true });
  }
  await add();
  return list.children.length ? [frame, footer] : nothing;
}

/**
 * Named controls above the results that they choose. Their values go into the address, so a reload keeps them.
 * @param {Content} controls
 * @param {(query: Record<string, string>) => Promise<Content>} load
 */
export async function filtered(controls, load) {
  const form = html("form", { class: "filters", role: "search" }, controls);
  const [alert, results] = [html("p", { class: "alert", role: "alert" }), html("div", { class: "stacked" })];
  const values = () => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
  let [timer, latest] = [0, 0];

  async function update() {
    if (!form.isConnected) return;
    const request = ++latest;
    history.replaceState(null, "", location.hash.split("?")[0] + queryString(values()));
    results.ariaBusy = "true";
    const outcome = await load(values()).then(
      (content) => ({ content, cause: "" }),
      (error) => ({ content: [...results.childNodes], cause: causeOf(error) }),
    );
    if (request !== latest) return;
    replaceContent(alert, outcome.cause || null);
    replaceContent(results, outcome.content).ariaBusy = null;
  }
  /** @param {number} delay */
  function schedule(delay) {
    clearTimeout(timer);
    timer = setTimeout(update, delay);
  }

  form.oninput = ({ target }) => schedule(target instanceof HTMLSelectElement ? 0 : TYPING_PAUSE_MS);
  form.onsubmit = (event) => {
    event.preventDefault();
    schedule(0);
  };
  return [form, alert, replaceContent(results, await load(values()))];
}

/** @template Row @param {Row} row @param {Column<Row>[]} columns */
function tableRow(row, columns) {
  const cells = columns.map(([heading, cell, look]) => {
    const content = html("div", {}, cell(row));
    return html("td", { class: look, "data-label": heading }, content.hasChildNodes() && content);
  });
  return html("tr", {}, cells);
}
