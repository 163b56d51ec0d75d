// The errors that a reviewer marks in a translation: shown in its text, and listed below it.

import { byTag, replaceContent } from "../dom.js";
import { _ } from "../work/wording.js";
import { WordSelection } from "./word-selection.js";

/** @import { Slots, Span, StoredErrorSpan } from "portal" */

export const SEVERITIES = { minor: _("Minor error"), major: _("Major error") };

const rowTemplate = byTag(document, "template", "#error_span").content;

/** @param {string | null} category */
export function categoryName(category) {
  return (
    category && ([...rowTemplate.querySelectorAll("option")].find(({ value }) => value === category)?.text ?? category)
  );
}

/** @param {string} text @param {Span} span */
export function textOfSpan(text, { start, end }) {
  return start === end ? _("Something is missing") : Array.from(text).slice(start, end).join("");
}

export class ErrorSpans {
  /** In the order in which they were marked. They never overlap. */
  #spans;
  #text;
  #slots;
  #selection;
  #onChange;

  /**
   * @param {string} text
   * @param {StoredErrorSpan[]} spans
   * @param {Slots} slots
   * @param {AbortSignal} leaving
   * @param {() => void} onChange
   */
  constructor(text, spans, slots, leaving, onChange) {
    this.#text = text;
    this.#spans = spans;
    this.#slots = slots;
    this.#onChange = onChange;
    this.#selection = new WordSelection(slots.translation, text, leaving, () => this.#showSelection());
    slots.minor.onclick = () => this.#mark("minor");
    slots.major.onclick = () => this.#mark("major");
    this.#show();
  }

  get value() {
    return this.#spans.toSorted((a, b) => a.start - b.start);
  }

  /** What is selected, or else what was marked last. */
  get focusedSpan() {
    return this.#selection.span ?? this.#spans.at(-1);
  }

  /**
   * Marking words within a span changes its severity. Otherwise the new span replaces those that it overlaps.
   * @param {StoredErrorSpan["severity"]} severity
   */
  #mark(severity) {
    const selected = this.#selection.span;
    if (!selected) return;
    const span = this.#spans.find((each) => contains(each, selected)) ?? { ...selected, category: null };
    this.#spans = [...this.#spans.filter((each) => !overlaps(each, span)), { ...span, severity }];
    this.#selection.clear();
    this.#announce(SEVERITIES[severity], span);
    this.#update();
  }

  /** @param {StoredErrorSpan} span */
  #remove(span) {
    this.#spans = this.#spans.filter((each) => each !== span);
    this.#announce(_("Unmarked"), span);
    this.#update();
  }

  #update() {
    this.#show();
    this.#slots.translation.focus({ preventScroll: true });
    this.#onChange();
  }

  #show() {
    for (const piece of this.#selection.pieces) {
      piece.element.dataset.severity = this.#spans.find((span) => overlaps(span, piece))?.severity ?? "";
    }
    replaceContent(
      this.#slots.errors,
      this.#spans.map((span) => this.#row(span)),
    );
    this.#showSelection();
  }

  #showSelection() {
    const selected = this.#selection.span;
    for (const piece of this.#selection.pieces) {
      piece.element.classList.toggle("selected", selected !== null && overlaps(selected, piece));
    }
    this.#slots.minor.disabled = this.#slots.major.disabled = !selected;
    if (selected) this.#announce(_("Selected"), selected);

    // One row at a time answers to the keys.
    const focused = this.focusedSpan;
    const current = this.#spans.findLastIndex((span) => focused && overlaps(span, focused));
    [...this.#slots.errors.children].forEach((row, place) => {
      row.classList.toggle("current", place === current);
      for (const control of row.querySelectorAll("[data-key]")) {
        control.setAttribute("aria-keyshortcuts", (place === current && control.getAttribute("data-key")) || "");
      }
    });
  }

  /** @param {StoredErrorSpan} span */
  #row(span) {
    const row = byTag(document.importNode(rowTemplate, true), "li");
    const { lang, dir } = this.#slots.translation;
    const [words, category] = [byTag(row, "bdi"), byTag(row, "select")];
    Object.assign(words, span.start < span.end && { lang, dir }, { textContent: textOfSpan(this.#text, span) });
    row.dataset.severity = span.severity;
    byTag(row, "b", ".badge").textContent = SEVERITIES[span.severity];
    category.value = span.category ?? "";
    category.onchange = () => {
      span.category = category.value || null;
      this.#onChange();
    };
    byTag(row, "button").onclick = () => this.#remove(span);
    return row;
  }

  /** @param {string} what @param {Span} span */
  #announce(what, span) {
    this.#slots.status.textContent = `${what}: ${textOfSpan(this.#text, span)}`;
  }
}

/** An empty span, which marks an omission, meets only another at its place. @param {Span} a @param {Span} b */
function overlaps(a, b) {
  return (a.start < b.end && b.start < a.end) || (a.start === b.start && a.end === b.end);
}

/** @param {Span} outer @param {Span} inner */
function contains(outer, inner) {
  return overlaps(outer, inner) && outer.start <= inner.start && inner.end <= outer.end;
}
