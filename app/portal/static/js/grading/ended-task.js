import { _ } from "../work/wording.js";

/** @import { EndedTaskStep, Slots } from "portal" */

const ENDED = _("That task has ended");
const UNANSWERED = _("It needs no answer from you.");

/** A heading, and the sentences that explain it, for each cause that the server gives. */
const MESSAGES = {
  order_ended: [ENDED, _("Its order finished or was stopped while you had it open."), UNANSWERED],
  not_needed: [ENDED, _("The translation no longer waits for a verdict."), UNANSWERED],
  deleted: [_("That translation has been deleted"), _("It was removed while you had it open."), UNANSWERED],
  text_changed: [
    _("That text has been changed"),
    _("It was rewritten while you had it open. The new text may come to you."),
  ],
  own_work: [_("That translation is your own"), _("Someone else will grade it.")],
  inactive: [_("Your grading has been paused"), _("To go on, ask whoever gave you the link.")],
  link_revoked: [ENDED, _("Its link has been withdrawn.")],
  expired: [_("The time for that task ran out"), _("It was left for too long, and has gone back to the pool.")],
  declined: [_("You have skipped that translation"), _("It has gone back to the pool.")],
  answered: [_("Your earlier answer stands"), _("It had been saved already, and has not been changed.")],
};

/** @param {EndedTaskStep} step @param {Slots} slots */
export function showEndedTask({ cause }, { heading, explanation }) {
  const [title, ...sentences] = MESSAGES[cause];
  heading.textContent = title;
  explanation.textContent = sentences.join(" ");
}
