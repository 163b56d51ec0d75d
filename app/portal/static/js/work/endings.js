// The last screens: what to take back to the platform, and why there is no more work.

import { byTag } from "../dom.js";
import { _ } from "./wording.js";

/** @import { LastStep, Slots } from "portal" */

/** For each reason that the server gives: its wording, and whether there may be work later. */
const REASONS = {
  all_taken: [_("Everything is with other people just now."), true],
  capacity: [_("You hold as much work as you may at one time."), true],
  paused: [_("The requester has paused this work."), true],
  no_orders: [_("No work has been ordered at the moment."), true],
  none_suitable: [_("None of the sentences that are left can be given to you."), false],
  budget: [_("The budget for this work has been used up."), false],
  inactive: [_("The requester has stopped giving you work."), false],
  ended: [_("This work has ended."), false],
};

/** @param {LastStep} step @param {Slots} slots */
export function showEnding(step, { completion, code, reason, resume }) {
  if (step.completion_url) completion.href = step.completion_url;
  else completion.remove();
  if (step.completion_code) byTag(code, "b").append(step.completion_code);
  else code.remove();
  if (!step.reason) return;
  const [cause, isWorthReturning] = REASONS[step.reason];
  const advice = isWorthReturning ? _("Open your link again later.") : _("There is no need to come back.");
  reason.textContent = `${cause} ${advice}`;
  resume.hidden = !isWorthReturning;
}
