// The frame around every screen: its heading, the tabs, and the state of the connection.

import { byId, html, replaceContent } from "../dom.js";
import { memory } from "./session.js";
import { moment } from "./ui/format.js";
import { badge, button, name } from "./ui/widgets.js";

/** @import { KeyHolder } from "api" */
/** @import { Content } from "../dom.js" */
/** @import { Refusal } from "../http.js" */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {Content} content
 * @property {Content} [subtitle]
 * @property {Content} [actions]
 * @property {boolean} [isLive] Whether it reloads by itself. It must then hold nothing that is typed.
 * @property {KeyHolder} [caller]
 * @property {Content} [tabs]
 */

const FOCUSABLE = "a, button, input, select, textarea, summary";

/** @type {Date | undefined} */
let loadedAt;

/** @param {Screen} screen @param {{ isNew: boolean, onlyIfChanged: boolean }} how */
export function showScreen({ title, subtitle, actions, content, caller, tabs }, { isNew, onlyIfChanged }) {
  const heading = html("h1", { tabindex: -1 }, name(title));
  const titles = html("div", {}, heading, subtitle && html("p", { class: "hint" }, subtitle));
  const header = html("div", { class: "heading" }, titles, actions && html("div", { class: "actions" }, actions));
  const [frame, fresh] = [byId("screen"), html("div", {}, header, content)];
  loadedAt = new Date();
  if (onlyIfChanged && fresh.textContent === frame.textContent) return;

  const focused = focusableAt(frame);
  replaceContent(frame, [...fresh.childNodes]);
  document.title = `${title} · Dragoman`;
  showFrame(Boolean(memory.recall("key")));
  replaceContent(byId("role"), caller?.role === "read" && badge("Read only"));
  byId("all-projects").hidden = caller?.role !== "admin";
  replaceContent(byId("tabs"), tabs).hidden = !tabs;
  if (isNew) {
    scrollTo(0, 0);
    replaceContent(byId("news"));
  }
  const next = isNew ? frame.querySelector("[autofocus]") : focused?.();
  if (isNew || focused) (next instanceof HTMLElement ? next : heading).focus({ preventScroll: true });
}

/** @param {boolean} hasKey */
export function showFrame(hasKey) {
  byId("controls").hidden = !hasKey;
}

/** @param {Refusal | null} refusal @param {() => unknown} [retry] */
export function showConnection(refusal, retry = () => {}) {
  const cause = refusal?.status ? `The server has trouble. ${refusal.message}.` : "No connection.";
  const kept = loadedAt && byId("screen").hasChildNodes() && ` You see what was loaded on ${moment(loadedAt)}.`;
  replaceContent(
    byId("connection"),
    refusal && [
      html("p", {}, html("b", {}, cause), kept, " You are still signed in."),
      button("Try again", () => retry()),
    ],
  );
}

/** Whether a reload would get in someone's way. */
export function isInUse() {
  return Boolean(document.querySelector("dialog[open], [aria-busy=true]")) || !getSelection()?.isCollapsed;
}

/**
 * If the focus is in the frame: a function that finds the same control once the content has been replaced.
 * @param {HTMLElement} frame
 */
function focusableAt(frame) {
  const active = document.activeElement;
  if (!(active && frame.contains(active))) return null;
  const alike = () => [...frame.querySelectorAll(FOCUSABLE)].filter((each) => each.textContent === active.textContent);
  const place = alike().indexOf(active);
  return () => alike()[place];
}
