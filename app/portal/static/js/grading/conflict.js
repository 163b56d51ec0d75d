// Sets the answer that is stored beside the one that was just sent.

import { html, replaceContent } from "../dom.js";
import { _ } from "../work/wording.js";
import { categoryName, SEVERITIES, textOfSpan } from "./error-spans.js";

/** @import { ConflictStep, Judgement, Slots, StoredErrorSpan } from "portal" */
/** @import { Content } from "../dom.js" */

/** @param {ConflictStep} step @param {Slots} slots */
export function showConflict(step, { source, translation, answers }) {
  translation.append(step.translation);
  if (step.source) source.append(step.source);
  else source.parentElement?.remove();

  /** @param {string} text */
  const quote = (text) => html("bdi", { lang: translation.lang, dir: translation.dir }, text);
  /** @param {StoredErrorSpan} span */
  const kindOf = ({ severity, category }) => [SEVERITIES[severity], categoryName(category)].filter(Boolean).join(", ");
  /** @param {StoredErrorSpan} span */
  const describeSpan = (span) => html("div", {}, quote(textOfSpan(step.translation, span)), ` (${kindOf(span)})`);
  /** @type {(highest: number) => (value: number) => string} */
  const outOf = (highest) => (value) => _("%(value)s of %(highest)s", { value, highest });

  /**
   * @template {keyof Judgement} Field
   * @param {Field} field
   * @param {string} label
   * @param {(value: NonNullable<Judgement[Field]>) => Content} describe
   */
  function row(field, label, describe) {
    // A stage of the blind protocol sends one rating, and leaves the others as they are.
    const isInQuestion =
      step.sent[field] !== null || (step.stored[field] !== null && !["fluency", "adequacy"].includes(field));
    /** @param {Judgement[Field]} value */
    const cell = (value) => html("td", {}, value === null ? "–" : describe(value));
    return (
      isInQuestion &&
      html("tr", {}, html("th", { scope: "row" }, label), cell(step.stored[field]), cell(step.sent[field]))
    );
  }

  replaceContent(answers, [
    row("fluency", _("Fluency"), outOf(5)),
    row("adequacy", _("Adequacy"), outOf(5)),
    row("acceptable", _("Verdict"), (value) => (value ? _("Accept") : _("Reject"))),
    row("errors", _("Errors"), (spans) => (spans.length ? spans.map(describeSpan) : _("No errors"))),
    row("correction", _("Correction"), quote),
    row("rating", _("Rating"), outOf(100)),
    row("comment", _("Comment"), (text) => html("bdi", {}, text)),
  ]);
}
