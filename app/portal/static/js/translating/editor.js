// The screens on which a translation is typed.

import { replaceContent } from "../dom.js";
import { markedSource } from "../work/briefing.js";
import { offerCodes, typeText } from "../work/code-buttons.js";
import { showFindings } from "../work/findings.js";
import { clearMessages, showNotice, showUnsent } from "../work/messages.js";
import { isComposing } from "../work/shortcuts.js";
import { _ } from "../work/wording.js";
import { countDown } from "./countdown.js";
import { saveWhileTyping } from "./draft.js";

/** @import { DraftState, Finding, FindingsStep, SentenceStep, Slots, Step, Suggestion, TwoTextsStep } from "portal" */
/** @import { WorkPage } from "../work/page.js" */
/** @import { Draft } from "./draft.js" */

/** A busy server drops drafts, but not so near the end of a lease that they would renew. */
const URGENT_MS = 120_000;
const LEASE_ENDS = {
  expired: _("The time for this sentence has run out. You can still send your translation, but it will not be paid."),
  declined: _(
    "You have skipped this sentence elsewhere. You can still send your translation, but it will not be paid.",
  ),
  submitted: _("A translation of yours has been saved already. Send this one if it should count instead."),
  withdrawn: _("This sentence has been withdrawn, so it needs no translation."),
};

/**
 * @param {WorkPage} page
 * @param {Draft} draft
 * @param {SentenceStep} step
 * @param {Slots} slots
 * @param {AbortSignal} leaving
 */
export function editTranslation(page, draft, step, slots, leaving) {
  const { field, findings } = slots;
  const lease = { assignment: step.assignment, source: step.text };
  /** @type {string[]} */
  let checksSeen = [];
  let leaseEnd = 0;

  const setClock = countDown(slots.clock, leaving, () => {
    if (field.value.trim()) showLease({ ended: "expired" });
    else page.resume({ assignment: step.assignment });
  });

  /** A lease that has ended leaves the text where it is. @param {Partial<DraftState>} state */
  function showLease({ seconds_left: seconds, ended }) {
    const hope = ended === "expired" && _("If you go on without sending, it may come back to you with your draft.");
    const message = [ended && LEASE_ENDS[ended], hope].filter(Boolean).join(" ");
    setClock(seconds);
    leaseEnd = seconds ? Date.now() + 1000 * seconds : Infinity;
    slots.resume.hidden = !ended;
    slots.price.hidden = Boolean(ended);
    slots.decline.hidden = Boolean(ended) || step.skips_left === 0;
    if (slots.ended.textContent === message) return;
    // The text did arrive, whatever an alert has said.
    if (ended === "submitted") clearMessages();
    slots.ended.textContent = message;
    if (ended) slots.ended.scrollIntoView({ block: "nearest" });
  }

  /** @param {Finding[]} found */
  function show(found) {
    checksSeen = found.map(({ check }) => check);
    showFindings(findings, found);
  }

  /** @param {FindingsStep} refused */
  function stopForFindings(refused) {
    show(refused.findings);
    showNotice(_("Your translation has not been sent yet. Look at the findings, and then send it again."));
  }

  if (!step.has_tapping) slots.stages.remove();
  replaceContent(slots.source, markedSource(step.text, step.briefing));
  offerCodes(slots.codes, field, step.briefing);
  offerSuggestion(step.suggestion, slots);
  const opened = draft.open(step.draft);
  showUnsent(opened.other);
  typeInto(page, draft, slots, opened.text, () => {
    const reply = { ...lease, text: field.value, replaces: draft.sent, findings_seen: checksSeen };
    draft.noteSending(field.value);
    return page.send("translation", reply, stopForFindings);
  });
  showLease(step);
  saveWhileTyping(field, opened.text !== (step.draft ?? ""), leaving, async () => {
    const text = field.value;
    if (text.trim()) draft.noteSending(text);
    const urgency = { is_urgent: leaseEnd - Date.now() < URGENT_MS };
    const state = await page.askInBackground("draft", { ...lease, ...urgency, text: text.trim() ? text : null });
    if (!state) return false;
    showLease(state);
    if (text === field.value) {
      draft.keep(text, state.is_kept);
      show(state.findings);
    }
    return true;
  });
  field.focus({ preventScroll: true });
}

/** @param {WorkPage} page @param {Draft} draft @param {TwoTextsStep} step @param {Slots} slots */
export function chooseBetweenTexts(page, draft, step, slots) {
  const { heading, explanation, source, stored, field, submit, keep } = slots;
  [heading.textContent, explanation.textContent] = step.is_replaceable
    ? [_("You have translated this already"), _("Your first text was saved. Which one should count?")]
    : [_("Your first text stands"), _("It is with the graders or has been judged, so it can no longer be changed.")];
  source.append(step.text);
  stored.append(step.stored);
  field.readOnly = submit.hidden = !step.is_replaceable;
  draft.keep(step.unsent);
  typeInto(page, draft, slots, step.unsent, () =>
    page.send("translation", {
      assignment: step.assignment,
      source: step.text,
      text: field.value,
      replaces: [step.stored],
    }),
  );
  keep.onclick = async () => (await page.resume()) && draft.forget();
}

/**
 * It is not put into the field unasked, where it could be sent unread.
 * @param {Suggestion | null} offered
 * @param {Slots} slots
 */
function offerSuggestion(offered, { suggestion, suggested, suggestedFor, useSuggestion, field }) {
  if (!offered) return suggestion.remove();
  suggested.append(offered.text);
  if (offered.source) suggestedFor.append(offered.source);
  else suggestedFor.remove();
  useSuggestion.onclick = () => {
    field.select();
    typeText(field, offered.text.trim());
  };
}

/**
 * @param {WorkPage} page
 * @param {Draft} draft
 * @param {Slots} slots
 * @param {string} text
 * @param {() => Promise<Step | undefined>} send
 */
function typeInto(page, draft, { form, field }, text, send) {
  const check = () => field.setCustomValidity(field.value.trim() ? "" : _("Type your translation first."));
  field.value = text;
  check();
  field.oninput = () => {
    draft.keep(field.value);
    check();
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isComposing(event)) form.requestSubmit();
  };
  form.onsubmit = async () => {
    if (page.isBusy || field.readOnly) return;
    const next = await send();
    if (next && next.name !== "two_texts") draft.forget();
  };
  page.protect(
    () => field.value,
    () => draft.isAtRisk,
  );
}
