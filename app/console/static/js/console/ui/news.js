// The line at the foot of the window that says what was just done, or why it was not.

import { byId, html, replaceContent } from "../../dom.js";
import { Refusal } from "../../http.js";

const SHOWN_MS = 8_000;

/** @param {string} text */
export function announce(text, isFailure = false) {
  const line = html("p", { class: isFailure && "failure" }, text);
  replaceContent(byId("news"), line);
  setTimeout(() => line.remove(), SHOWN_MS);
}

/** Why a request failed. Any other error is a fault of the page, and is thrown again. @param {unknown} error */
export function causeOf(error) {
  if (!(error instanceof Refusal)) throw error;
  return error.status === undefined ? "No connection. Check it, and try again." : error.message;
}

/**
 * Runs the action unless the element is busy with an earlier one, so that a double press acts once.
 * @param {Element} element
 * @param {() => unknown} action
 * @param {(error: unknown) => void} report
 */
export async function whileBusy(element, action, report = (error) => announce(causeOf(error), true)) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  try {
    await action();
  } catch (error) {
    report(error);
  } finally {
    element.ariaBusy = null;
  }
}
