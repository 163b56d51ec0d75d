// A button for each tag and placeholder of the source, which types it into the translation.

import { html } from "../dom.js";

/** @import { Briefing } from "portal" */

const OPENING_TAG = /^<([^\s/>]+)[^>]*(?<!\/)>$/;

/** @param {HTMLElement} group @param {HTMLTextAreaElement} field @param {Briefing} briefing */
export function offerCodes(group, field, { codes }) {
  const offered = [...new Set(codes.map((code) => code.text))];
  group.hidden = !offered.length;
  for (const code of offered) {
    const button = html("button", { type: "button", dir: "ltr", translate: "no" }, code);
    const closing = `</${OPENING_TAG.exec(code)?.[1]}>`;
    // On a phone, the keyboard would close if the field lost the focus.
    button.onpointerdown = (event) => event.preventDefault();
    button.onclick = () => {
      const selected = field.value.slice(field.selectionStart, field.selectionEnd);
      typeText(field, selected && offered.includes(closing) ? code + selected + closing : code);
    };
    group.append(button);
  }
}

/**
 * Replaces the selection as typing would, so that it can be undone. Only `execCommand` does that.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
export function typeText(field, text) {
  field.focus();
  document.execCommand("insertText", false, text);
}
