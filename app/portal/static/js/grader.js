// The server knows the step. The task on screen, and a review that has not been sent yet, are kept in the browser.

import { byId, byTag, replaceContent } from "./dom.js";
import { showConflict } from "./grading/conflict.js";
import { showEndedTask } from "./grading/ended-task.js";
import { editReview } from "./grading/review.js";
import { Memory } from "./memory.js";
import { markedSource } from "./work/briefing.js";
import { offerSkip } from "./work/confirmation.js";
import { LastTask } from "./work/last-task.js";
import { linkId, linkToken, WorkPage } from "./work/page.js";

/** @import { ConflictStep, GradingStep, Review, ReviewStep, Screen, Screens, Slots } from "portal" */

const RENEW_EVERY_MS = 60_000;

const memory = new Memory("localStorage", linkId);
const reviews = new Memory("localStorage", "reviews");
const lastTask = new LastTask("grader");
/** @type {Screens} */
const screens = {
  fluency: showStage,
  adequacy: showStage,
  acceptable: showStage,
  review: showReview,
  conflict: resolveConflict,
  task_ended: showEndedTask,
};
const page = new WorkPage("grader", linkToken, screens, (step, _slots, leaving) => {
  lastTask.keep(page.view, "ticket" in step ? { ticket: step.ticket, reviewKey: reviewKeyOf(step) } : {});
  if ("ticket" in step) keepLease(step.ticket, leaving);
  if ("undo" in step && step.undo) offerUndo(step.undo, leaving);
});

carryOn();

function carryOn() {
  const task = lastTask.recall();
  const { owner, ticket, reviewKey = "" } = task;
  const [review, sent] = [reviews.recall(reviewKey), memory.recall("answer")];
  page.protect(() => (LastTask.isOwn(task, page.owner) ? typedIn(review) : ""));
  const hasChanges = Boolean(review) && (sent?.ticket !== ticket || typedIn(sent) !== typedIn(review));
  page.resume({ owner, ticket, has_changes: hasChanges });
}

/**
 * Not by ticket or link: the translation may return under a new one.
 * @param {GradingStep | ReviewStep | ConflictStep} step
 */
function reviewKeyOf({ source, translation }) {
  return [page.view.storage_key, source, translation].join("\n");
}

/** @type {Screen<GradingStep>} */
function showStage({ name, ticket, ...step }, { form, source, translation, decline }, leaving) {
  if (step.source !== null) replaceContent(source, markedSource(step.source, step.briefing));
  translation.append(step.translation);
  form.onsubmit = () => page.send("answer", { ticket, [name]: JSON.parse(byTag(form, "input", ":checked").value) });
  offerSkip(decline, leaving, () => page.send("decline", { ticket }));
}

/** @type {Screen<ReviewStep>} */
function showReview(step, slots, leaving) {
  const { ticket } = step;
  const key = reviewKeyOf(step);
  // The last answer is kept by ticket, for when it did not arrive or the reply to its undo is lost.
  const last = memory.recall("answer");
  const draft = reviews.recall(key) ?? (last?.ticket === ticket ? last : step.draft);

  /** @param {Review} answer */
  async function send(answer) {
    if (page.isBusy) return;
    memory.keep("answer", { ticket, ...answer });
    const next = await page.send("answer", { ticket, ...answer });
    const cameTooLate = next?.name === "task_ended" && next.cause === "expired";
    if (next && !cameTooLate) reviews.forget(key);
  }

  editReview({ ...step, draft }, slots, leaving, {
    keep: (changed) => reviews.keep(key, changed),
    check: (text) => page.askInBackground("check", { ticket, text }),
    send,
  });
  offerSkip(slots.decline, leaving, async () => (await page.send("decline", { ticket })) && reviews.forget(key));
  page.protect(
    () => typedIn(reviews.recall(key)),
    () => reviews.wouldLose(key),
  );
}

/** @param {Review | null} review */
function typedIn(review) {
  return [review?.correction, review?.comment].filter(Boolean).join("\n\n");
}

/** @param {ConflictStep} step @param {Slots} slots */
function resolveConflict(step, slots) {
  page.protect(() => typedIn(step.sent));
  showConflict(step, slots);
  slots.replace.onclick = () => page.send("answer", { ...step.sent, ticket: step.ticket, replace: true });
}

/**
 * Renews the lease only while someone is at the page, so that a forgotten tab does not hold a translation.
 * @param {string} ticket
 * @param {AbortSignal} leaving
 */
function keepLease(ticket, leaving) {
  let wasUsed = false;
  for (const use of ["keydown", "pointerdown", "pointermove", "input"]) {
    addEventListener(use, () => (wasUsed = true), { signal: leaving });
  }
  const timer = setInterval(async () => {
    if (!wasUsed) return;
    wasUsed = false;
    const view = await page.askInBackground("next", { ticket });
    if (view?.step.name === "task_ended") page.resume({ ticket });
  }, RENEW_EVERY_MS);
  leaving.addEventListener("abort", () => clearInterval(timer));
}

/** @param {string} ticket @param {AbortSignal} leaving */
function offerUndo(ticket, leaving) {
  const button = byId("undo");
  button.hidden = false;
  button.onclick = () => page.send("undo", { ticket });
  leaving.addEventListener("abort", () => (button.hidden = true));
}
