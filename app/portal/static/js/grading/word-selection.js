// Selects a run of words in a text, by mouse, touch or keyboard. Offsets are code points, as the server counts.

import { html, replaceContent } from "../dom.js";
import { isShortcut, targetOf } from "../work/shortcuts.js";
import { _, pageLanguage } from "../work/wording.js";

export class WordSelection {
  /** The words, punctuation and spaces. The last is empty, for what is missing. */
  pieces;
  #words;
  /** @type {number | null} */
  #anchor = null;
  /** @type {number | null} */
  #cursor = null;
  #onChange;

  /** @param {HTMLElement} container @param {string} text @param {AbortSignal} leaving @param {() => void} onChange */
  constructor(container, text, leaving, onChange) {
    this.#onChange = onChange;
    this.pieces = splitIntoPieces(text, container.lang);
    this.#words = this.pieces.filter(({ element }) => element.matches(".word"));
    replaceContent(
      container,
      this.pieces.map(({ element }) => element),
    );
    this.#followPointer(container, leaving);
    addEventListener("keydown", (event) => this.#followKey(event, container), { signal: leaving });
  }

  get span() {
    if (this.#anchor === null || this.#cursor === null) return null;
    const [first, last] = [this.#anchor, this.#cursor].sort((a, b) => a - b);
    return { start: this.#words[first].start, end: this.#words[last].end };
  }

  /** The arrow keys go on from where the selection was. */
  clear() {
    this.#anchor = null;
    this.#onChange();
  }

  /** Returns the word that the cursor is then on. @param {number} place @param {boolean} extend */
  #moveTo(place, extend) {
    const from = this.#anchor ?? this.#cursor ?? place;
    this.#cursor = Math.max(0, Math.min(place, this.#words.length - 1));
    this.#anchor = extend && this.#words[from] ? from : this.#cursor;
    this.#onChange();
    return this.#words[this.#cursor];
  }

  /** @param {HTMLElement} container @param {AbortSignal} leaving */
  #followPointer(container, leaving) {
    let [isTouch, isDragging] = [false, false];
    container.onpointerdown = (event) => {
      isTouch = event.pointerType !== "mouse";
      isDragging = !isTouch && event.button === 0;
      if (isDragging && !targetOf(event).matches(".word")) this.clear();
    };
    addEventListener("pointerup", () => (isDragging = false), { signal: leaving });
    this.#words.forEach(({ element }, place) => {
      element.onpointerdown = (event) => {
        if (event.pointerType === "mouse" && event.button === 0) this.#moveTo(place, event.shiftKey);
      };
      element.onpointerenter = (event) => {
        if (isDragging && event.buttons) this.#moveTo(place, this.#anchor !== null);
      };
      // A finger that drags must scroll, so a second tap extends the selection instead.
      element.onclick = () => {
        if (!isTouch) return;
        const [anchor, cursor] = [this.#anchor, this.#cursor];
        if (anchor !== null && cursor !== null && (place - anchor) * (place - cursor) <= 0) this.clear();
        else this.#moveTo(place, anchor !== null);
      };
    });
  }

  /** @param {KeyboardEvent} event @param {HTMLElement} container */
  #followKey(event, container) {
    if (!isShortcut(event) || container.closest("[hidden]") || targetOf(event).closest("dialog")) return;
    const rightwards = getComputedStyle(container).direction === "rtl" ? -1 : 1;
    /** @param {number} steps */
    const by = (steps) => (this.#cursor === null ? 0 : this.#cursor + steps);
    /** @type {Record<string, number>} */
    const places = { ArrowRight: by(rightwards), ArrowLeft: by(-rightwards), Home: 0, End: this.#words.length - 1 };
    if (event.key === "Escape") this.clear();
    if (!(event.key in places)) return;
    event.preventDefault();
    container.focus({ preventScroll: true });
    this.#moveTo(places[event.key], event.shiftKey).element.scrollIntoView({ block: "nearest" });
  }
}

/** A word stays in one element, so that its letters still join. @param {string} text @param {string} language */
function splitIntoPieces(text, language) {
  let end = 0;
  const pieces = Array.from(segmenter(language).segment(text), ({ segment }) => {
    const start = end;
    end += Array.from(segment).length;
    return { start, end, element: html("span", { class: segment.trim() ? "word" : null }, segment) };
  });
  const omission = html("span", { class: "word omission", lang: pageLanguage, "data-label": _("missing?") });
  return [...pieces, { start: end, end, element: omission }];
}

/** Browsers refuse some valid tags. @param {string} language */
function segmenter(language) {
  try {
    return new Intl.Segmenter(language, { granularity: "word" });
  } catch {
    return new Intl.Segmenter("en", { granularity: "word" });
  }
}
