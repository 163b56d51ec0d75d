// What a page says below its screen. A screen reader announces each message, and it is scrolled into sight.

import { byId, byTag } from "../dom.js";

const [messages, alert, notice, action, unsent] = ["messages", "alert", "notice", "notice-action", "unsent"].map(byId);

export function clearMessages() {
  alert.textContent = notice.textContent = "";
  action.hidden = true;
  messages.classList.remove("pinned");
}

/** @param {string} text */
export function showAlert(text) {
  clearMessages();
  alert.textContent = text;
  messages.scrollIntoView({ block: "nearest" });
  // Whatever appears above it later must not push it off the screen.
  messages.classList.add("pinned");
}

/**
 * With a `label`, it has a button that calls `act`.
 * @param {string} text
 * @param {string} [label]
 * @param {() => void} [act]
 */
export function showNotice(text, label, act) {
  clearMessages();
  notice.textContent = text;
  Object.assign(action, { hidden: !label, textContent: label ?? "", onclick: act ?? null });
  messages.scrollIntoView({ block: "nearest" });
}

/**
 * Keeps in sight a text that could not be stored. Without one, it takes the last away.
 * @param {string | null} [text]
 */
export function showUnsent(text) {
  unsent.hidden = !text?.trim();
  byTag(unsent, "p", ".passage").textContent = text ?? "";
}
