// A key works the control that names it in `aria-keyshortcuts`: a field takes the focus, and anything else is pressed.

const FIELDS = "textarea, select, input:not([type=radio])";

export function enableShortcuts() {
  addEventListener("keydown", (event) => {
    const control = isShortcut(event) && controlFor(keyOf(event));
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    // A key that is held down would answer the next task unseen.
    if (event.repeat) return;
    if (!control.matches("button")) control.focus();
    if (!control.matches(FIELDS)) control.click();
    else if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
  });
}

/** Whether the key is free, since the element that has the focus has no use for it. @param {KeyboardEvent} event */
export function isShortcut(event) {
  const [target, key] = [targetOf(event), event.key];
  if (event.altKey || event.ctrlKey || event.metaKey || isComposing(event)) return false;
  // In a list, letters choose an option.
  if (target.matches("textarea, select")) return false;
  if (target.matches(FIELDS)) return /^\p{L}$/u.test(key);
  return !(key === "Enter" && target.matches("button, a, summary"));
}

/** What a key or a pointer acts on is always an element. @param {KeyboardEvent | PointerEvent} event */
export function targetOf(event) {
  return /** @type {Element} */ (event.target);
}

/**
 * Safari ends the composition before it reports the key that did so, which it then gives the code 229.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/**
 * Goes by a key's place where the layout gives it no Latin letter or digit, as Arabic and French ones do.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

/** @param {string} key */
function controlFor(key) {
  const within = document.querySelector("dialog[open]") ?? document;
  return [...within.querySelectorAll("[aria-keyshortcuts]")].find(
    (control) => control.getAttribute("aria-keyshortcuts") === key && control.getClientRects().length,
  );
}
