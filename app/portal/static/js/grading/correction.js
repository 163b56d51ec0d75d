// Edits a translation in its place, and shows the findings on the text as it stands.

import { byTag } from "../dom.js";
import { showFindings } from "../work/findings.js";
import { _ } from "../work/wording.js";

/** @import { Findings, ReviewStep, Slots, Span } from "portal" */

const PAUSE_BEFORE_CHECK_MS = 300;
const LINE_BREAK = /\r\n?|\n/g;

/** @typedef {(text: string) => Promise<Findings | undefined>} Check */

export class Correction {
  #step;
  #slots;
  #check;
  #timer = 0;
  #isEditing = false;

  /** @param {ReviewStep} step @param {Slots} slots @param {Check} check @param {() => void} onChange */
  constructor(step, slots, check, onChange) {
    this.#step = step;
    this.#slots = slots;
    this.#check = check;
    const { correction, discard, done } = slots;
    correction.value = step.draft.correction ?? step.translation;
    const update = () => {
      this.#show();
      this.#checkSoon();
      onChange();
    };
    correction.oninput = update;
    done.onclick = () => this.close();
    discard.onclick = () => {
      correction.value = step.translation;
      update();
      this.close();
    };
    this.#show();
    this.#checkSoon();
  }

  /** Null if it changes nothing. A text area turns every line break into LF, so the translator's kind is put back. */
  get value() {
    /** @param {string} text */
    const plain = (text) => text.replace(LINE_BREAK, "\n").normalize();
    const [text, { translation }] = [this.#slots.correction.value, this.#step];
    if (plain(text) === plain(translation)) return null;
    return text.replace(LINE_BREAK, translation.match(LINE_BREAK)?.[0] ?? "\n");
  }

  /**
   * Selects the span, so that typing replaces it. Its offsets hold only until the text has been changed.
   * @param {Span} [span]
   */
  open(span) {
    const { correction } = this.#slots;
    this.#isEditing = true;
    this.#show();
    correction.focus();
    if (!span || this.value !== null) return;
    const characters = Array.from(this.#step.translation);
    /** @param {number} codePoints */
    const offset = (codePoints) => characters.slice(0, codePoints).join("").replaceAll("\r\n", "\n").length;
    correction.setSelectionRange(offset(span.start), offset(span.end));
  }

  /** Brings the translator's text back for marking. A correction stays in view below it. */
  close() {
    this.#isEditing = false;
    this.#slots.correction.blur();
    this.#show();
    this.#slots.translation.focus({ preventScroll: true });
  }

  #show() {
    const { marking, editing, correction, done, accept } = this.#slots;
    const isCorrected = this.value !== null;
    marking.hidden = this.#isEditing;
    editing.hidden = !(this.#isEditing || isCorrected || document.activeElement === correction);
    done.hidden = !this.#isEditing;
    byTag(accept, "span").textContent = isCorrected ? _("Accept edit") : _("Accept");
    correction.setCustomValidity(correction.value.trim() ? "" : _("Type the correction, or discard it."));
  }

  #checkSoon() {
    const text = this.value;
    clearTimeout(this.#timer);
    if (text === null) showFindings(this.#slots.findings, this.#step.findings);
    if (!text?.trim()) return;
    this.#timer = setTimeout(async () => {
      const checked = await this.#check(text);
      if (checked && text === this.value) showFindings(this.#slots.findings, checked.findings);
    }, PAUSE_BEFORE_CHECK_MS);
  }
}
