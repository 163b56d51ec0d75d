// The review screen: error spans, a correction, a rating, a comment and the verdict.

import { replaceContent } from "../dom.js";
import { markedSource } from "../work/briefing.js";
import { offerCodes } from "../work/code-buttons.js";
import { isComposing, targetOf } from "../work/shortcuts.js";
import { Correction } from "./correction.js";
import { ErrorSpans } from "./error-spans.js";

/** @import { Review, ReviewStep, Slots } from "portal" */
/** @import { Check } from "./correction.js" */

/**
 * `keep` is given the draft at every change, `check` a correction as it is typed, and `send` the answer.
 * @param {ReviewStep} step
 * @param {Slots} slots
 * @param {AbortSignal} leaving
 * @param {{ keep: (draft: Review) => void, check: Check, send: (answer: Review) => void }} handlers
 */
export function editReview(step, slots, leaving, { keep, check, send }) {
  const { form, rating, slider, comment, accept } = slots;
  const keepDraft = () => keep(draft());
  // The page notices by this event that a review was changed while it was being sent.
  const reportMark = () => slots.errors.dispatchEvent(new Event("input", { bubbles: true }));
  const spans = new ErrorSpans(step.translation, step.draft.errors ?? [], slots, leaving, () => {
    keepDraft();
    reportMark();
  });
  const correction = new Correction(step, slots, check, keepDraft);

  function draft() {
    return {
      errors: spans.value,
      correction: correction.value,
      rating: rating.value === "" ? null : rating.valueAsNumber,
      comment: comment.value.trim() || null,
    };
  }

  /** @param {string} value */
  function showRating(value) {
    rating.value = value;
    slider.value = value;
  }

  replaceContent(slots.source, markedSource(step.source, step.briefing));
  offerCodes(slots.codes, slots.correction, step.briefing);
  slots.edit.onclick = () => correction.open(spans.focusedSpan);
  showRating(String(step.draft.rating ?? ""));
  comment.value = step.draft.comment ?? "";
  // A click too, since one on the slider's resting place moves nothing.
  slider.oninput = slider.onclick = () => {
    showRating(slider.value);
    keepDraft();
  };
  rating.oninput = () => {
    slider.value = rating.value;
    keepDraft();
  };
  comment.oninput = keepDraft;

  form.onkeydown = (event) => {
    if (isComposing(event)) return;
    const isEnter = event.key === "Enter";
    if (isEnter && (event.ctrlKey || event.metaKey)) {
      if (!event.repeat) form.requestSubmit(accept);
    } else if (event.key === "Escape" || (isEnter && targetOf(event).matches("input"))) correction.close();
    else return;
    // Enter in a field would otherwise press the first button, which accepts.
    event.preventDefault();
  };
  form.onsubmit = ({ submitter }) => {
    /** @type {Review} */
    const answer = { ...draft(), acceptable: submitter === accept };
    // An empty list says that the text is flawless. Someone who rejects or corrects without marking has not said so.
    if (!answer.errors?.length && !(answer.acceptable && answer.correction === null)) answer.errors = null;
    send(answer);
  };
  // A draft that came from an undo is stored nowhere else.
  if (Object.values(step.draft).some((part) => part !== null)) keepDraft();
}
