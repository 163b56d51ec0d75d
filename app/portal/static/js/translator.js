// The server knows the step. The lease on screen, and taps that have not been sent yet, are kept in the browser.

import { replaceContent, withSpans } from "./dom.js";
import { Memory } from "./memory.js";
import { countDown } from "./translating/countdown.js";
import { Draft } from "./translating/draft.js";
import { chooseBetweenTexts, editTranslation } from "./translating/editor.js";
import { offerFeedback } from "./translating/feedback.js";
import { pickWords, wordBox } from "./translating/word-picker.js";
import { askFirst, offerSkip } from "./work/confirmation.js";
import { ignoreSecondPress } from "./work/double-press.js";
import { LastTask } from "./work/last-task.js";
import { linkId, linkToken, WorkPage } from "./work/page.js";
import { _ } from "./work/wording.js";

/** @import { Screen, Screens, SentenceStep, Slots, Step, TwoTextsStep, WordTestStep } from "portal" */

const UNPAID = {
  expired: _("The time for that sentence had run out."),
  declined: _("You had skipped that sentence elsewhere."),
};

const memory = new Memory("localStorage", linkId);
const lastTask = new LastTask("translator");
/** @type {Screens} */
const screens = {
  word_test: showWordTest,
  tap: showTapping,
  translate: (step, slots, leaving) => editTranslation(page, draftOf(step), step, slots, leaving),
  two_texts: (step, slots) => chooseBetweenTexts(page, draftOf(step), step, slots),
  unpaid: ({ cause }, { explanation }) => explanation.append(UNPAID[cause]),
};
const page = new WorkPage("translator", linkToken, screens, (step, slots, leaving) => {
  lastTask.keep(page.view, "assignment" in step ? { assignment: step.assignment, draftKey: draftOf(step).key } : {});
  offerFeedback(page);
  if (step.name === "tap" || step.name === "translate") offerLease(step, slots, leaving);
});

carryOn();

function carryOn() {
  const task = lastTask.recall();
  const draft = new Draft(task.draftKey ?? "");
  page.protect(() => (LastTask.isOwn(task, page.owner) ? draft.text : ""));
  page.resume({
    owner: task.owner,
    assignment: task.assignment,
    draft: draft.text?.trim() ? draft.text : null,
    is_opening: true,
  });
}

/** @param {SentenceStep | TwoTextsStep} step */
function draftOf(step) {
  return Draft.of(page.view, step);
}

/** @type {Screen<SentenceStep>} */
function offerLease(step, { price, decline }, leaving) {
  const draft = draftOf(step);
  if (step.price) price.textContent = _("Pays %(amount)s", { amount: step.price });
  const skip = async () => (await page.send("decline", { assignment: step.assignment })) && draft.forget();
  offerSkip(decline, leaving, skip, step.skips_left);
}

/** @type {Screen<WordTestStep>} */
function showWordTest({ id, words }, slots, leaving) {
  replaceContent(slots.words, words.map(wordBox));
  askForUnknownWords(slots, `test:${id}`, (unknown, onSent) => {
    const counts = { marked: unknown.length, all: words.length };
    const detail = _("Marked as unknown: %(marked)s of %(all)s. You cannot change your answers afterwards.", counts);
    ignoreSecondPress();
    askFirst("send-test", detail, leaving, () => page.send("word-test", { id, unknown }).then(onSent));
  });
}

/** @type {Screen<SentenceStep>} */
function showTapping({ assignment, sentence, text, words, seconds_left: seconds }, slots, leaving) {
  countDown(slots.clock, leaving, () => page.resume({ assignment }))(seconds);
  replaceContent(slots.words, withSpans(text, words, wordBox));
  askForUnknownWords(slots, `taps:${sentence}`, (unknown, onSent) =>
    page.send("taps", { assignment, unknown }).then(onSent),
  );
}

/**
 * @param {Slots} slots
 * @param {string} key
 * @param {(unknown: string[], onSent: (next?: Step) => void) => void} send
 */
function askForUnknownWords({ form, words, submit }, key, send) {
  // What came too late is kept, since the sentence may return to this person.
  /** @param {Step} [next] */
  const onSent = (next) => next && next.name !== "expired" && memory.forget(key);
  pickWords(words, memory.recall(key) ?? [], (unknown) => {
    const count = unknown.length;
    memory.keep(key, count ? unknown : null);
    submit.textContent = count ? _("Continue with %(count)s marked", { count }) : _("I know them all");
    form.onsubmit = () => page.isBusy || send(unknown, onSent);
  });
}
