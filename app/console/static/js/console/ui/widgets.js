// The small pieces that screens are made of.

import { html, replaceContent } from "../../dom.js";
import { spaced } from "./format.js";
import { whileBusy } from "./news.js";

/** @import { Content } from "../../dom.js" */
/** @typedef {"good" | "warning" | "danger" | "plain"} Mood */

/** @param {Content[]} text */
export const hint = (...text) => html("p", { class: "hint" }, text);
/** @param {Content[]} text */
export const notice = (...text) => html("p", { class: "notice" }, text);
/** @param {Content[]} controls */
export const actions = (...controls) => html("div", { class: "actions" }, controls);
/** @param {string} text @param {Mood} mood */
export const badge = (text, mood = "plain") => html("span", { class: `badge ${mood}` }, text);
/** A user's id, isolated so that one in a right-to-left script cannot reorder the text around it. @param {string} id */
export const name = (id) => html("bdi", {}, id);
/** @param {string} href @param {Content[]} text */
export const link = (href, ...text) => html("a", { href }, text);
/** @param {string} href @param {string} text */
export const linkButton = (href, text, look = "") => html("a", { href, class: `button ${look}` }, text);

/** @param {string} label @param {() => unknown} action */
export function button(label, action, look = "") {
  const element = html("button", { type: "button", class: look }, label);
  element.onclick = () => whileBusy(element, action);
  return element;
}

/** One of the API's messages, whose backticks mark the names of fields. @param {string} message */
export function prose(message) {
  return message.split(/`([\w ?=/+-]+)`/).map((part, position) => (position % 2 ? html("code", {}, part) : part));
}

/** @param {{ active?: boolean, flags?: string[] }} person */
export function standing({ active = true, flags = [] }) {
  return [flags.map((flag) => [" ", badge(spaced(flag), "warning")]), !active && [" ", badge("inactive", "danger")]];
}

/** @param {string} heading @param {Content[]} content */
export function card(heading, ...content) {
  return html("section", { class: "card stacked" }, html("h2", {}, heading), content);
}

/** What stands in place of a list with nothing in it. @param {string} heading @param {Content} advice @param {Content} [next] */
export function empty(heading, advice, next) {
  return html("div", { class: "empty" }, html("p", {}, html("b", {}, heading)), hint(advice), next);
}

/** @param {Record<string, Content>} values By name. Those that are false are left out. */
export function figures(values) {
  const shown = Object.entries(values).filter(([, value]) => value !== false);
  const pairs = shown.map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value)));
  return html("dl", { class: "figures" }, pairs);
}

/** @param {Content[]} items */
export function bullets(items) {
  return (
    items.length > 0 &&
    html(
      "ul",
      { class: "bullets" },
      items.map((item) => html("li", {}, item)),
    )
  );
}

/** @param {string} summary @param {Content[]} content */
export function disclosure(summary, ...content) {
  return html("details", {}, html("summary", {}, summary), html("div", { class: "stacked" }, content));
}

/** A disclosure whose content needs a request, which is sent when it opens. @param {string} summary @param {() => Promise<Content>} load */
export function lazyDisclosure(summary, load) {
  const content = html("div", {});
  const details = disclosure(summary, content);
  details.ontoggle = () => details.open && whileBusy(content, async () => replaceContent(content, await load()));
  return details;
}
