// Forms and dialogs. A refusal is shown beside what was typed, which stays.

import { html, replaceContent } from "../../dom.js";
import { Refusal } from "../../http.js";
import { capitalised } from "./format.js";
import { causeOf, whileBusy } from "./news.js";
import { actions, button, prose } from "./widgets.js";

/** @import { Content } from "../../dom.js" */
/** @typedef {{ label: string, action: () => unknown, isDangerous?: boolean }} Submit */

/** @param {Content} content @param {Submit} submit @param {Content} [otherButtons] */
export function form(content, { label, action, isDangerous }, otherButtons) {
  const alert = html("p", { class: "alert", role: "alert" });
  const send = html("button", { class: isDangerous ? "danger" : "primary" }, label);
  const element = html("form", { class: "stacked" }, content, alert, actions(send, otherButtons));
  element.onsubmit = (event) => {
    event.preventDefault();
    replaceContent(alert);
    for (const control of element.elements) control.ariaInvalid = null;
    whileBusy(send, action, (error) => replaceContent(alert, prose(refusalIn(element, error))));
  };
  // The browser cannot point to a field that is folded away.
  element.addEventListener("invalid", ({ target }) => unfold(target), true);
  return element;
}

/**
 * Asks first. Resolves to whether the action was carried out, even if the dialog was closed while it was under way.
 * @param {string} title
 * @param {Content} content
 * @param {Submit} submit
 * @returns {Promise<boolean>}
 */
export function ask(title, content, submit) {
  /** @type {Promise<boolean>} */
  let outcome = Promise.resolve(false);
  async function action() {
    const request = Promise.resolve(submit.action());
    outcome = request.then(
      () => true,
      () => false,
    );
    await request;
    dialog.close();
  }
  const back = button("Go back", () => dialog.close());
  const dialog = openDialog(title, form(content, { ...submit, action }, back));
  // So that a second press of Enter agrees to nothing.
  if (!dialog.querySelector("input, textarea, select")) back.focus();
  // Escape is pressed too easily to throw a text away.
  dialog.oncancel = () => [...dialog.querySelectorAll("textarea")].every((area) => area.value === area.defaultValue);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(outcome)));
}

/** @param {string} title @param {Content[]} content */
export function tell(title, ...content) {
  const dialog = openDialog(title, [content, actions(button("Close", () => dialog.close()))]);
}

/** @param {string} title @param {Content} content */
function openDialog(title, content) {
  const dialog = html("dialog", { class: "card stacked", "aria-label": title }, html("h2", {}, title), content);
  const closed = new AbortController();
  dialog.onclose = () => {
    dialog.remove();
    closed.abort();
  };
  addEventListener("hashchange", () => dialog.close(), { signal: closed.signal });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Words a refusal with the labels of the fields at fault, and marks those. @param {HTMLFormElement} within @param {unknown} error */
function refusalIn(within, error) {
  if (!(error instanceof Refusal && error.faults.length)) return causeOf(error);
  const causes = error.faults.map(({ field, detail }) => {
    const control = within.elements.namedItem(field ?? "");
    if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) return detail;
    control.ariaInvalid = "true";
    unfold(control);
    return `${control.labels?.[0].textContent}: ${detail}`;
  });
  return capitalised(causes.map((cause) => cause.replace(/\.?$/, ".")).join(" "));
}

/** @param {EventTarget | null} control */
function unfold(control) {
  if (control instanceof Element) control.closest("details")?.setAttribute("open", "");
}
