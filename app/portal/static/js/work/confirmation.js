import { byTag } from "../dom.js";
import { ignoreSecondPress } from "./double-press.js";
import { _ } from "./wording.js";

/**
 * Opens the dialog with this id, and calls `act` if the person agrees before the screen is left.
 * @param {string} id
 * @param {string} detail
 * @param {AbortSignal} leaving
 * @param {() => void} act
 */
export function askFirst(id, detail, leaving, act) {
  const dialog = byTag(document, "dialog", `#${id}`);
  byTag(dialog, "p").textContent = detail;
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue === "yes" && act();
  leaving.addEventListener("abort", () => dialog.close(""));
  dialog.showModal();
  // So that Enter alone gives the safe answer. In another site's frame, `autofocus` is refused.
  byTag(dialog, "button", "[value=no]").focus();
}

/**
 * Has the button ask before it skips, since a skipped task does not come back.
 * @param {HTMLElement} button
 * @param {AbortSignal} leaving
 * @param {() => void} skip
 * @param {number | null} skipsLeft Null for any number.
 */
export function offerSkip(button, leaving, skip, skipsLeft = null) {
  const sentences = [_("It will go to someone else, and you will not be offered it again.")];
  if (skipsLeft !== null) sentences.push(_("Skips left: %(count)s.", { count: skipsLeft }));
  button.hidden = skipsLeft === 0;
  button.onclick = (event) => {
    // From the keyboard, the same key twice is the way to skip.
    if (event.detail) ignoreSecondPress();
    askFirst("decline", sentences.join(" "), leaving, skip);
  };
}
