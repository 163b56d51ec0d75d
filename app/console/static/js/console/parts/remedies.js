// A button for each remedy. The API words them; this only knows how to carry them out.

import { html } from "../../dom.js";
import { ask } from "../ui/forms.js";
import { actions, button, linkButton, prose } from "../ui/widgets.js";
import { invite, showAddresses } from "./invitations.js";
import { topUp } from "./order-actions.js";

/** @import { Remedy } from "api" */
/** @import { Workspace } from "../workspace.js" */

/** @type {Partial<Record<Remedy["action"], string>>} */
const REVIEWED_IN = { review_sentences: "work", review_translators: "translators", review_graders: "graders" };

/** A read key is offered only those that lead to a list. @param {Workspace} workspace @param {Remedy[]} remedies @param {string | null} order */
export function remedyButtons(workspace, remedies, order = null, isUrgent = false) {
  const offered = remedies.filter(({ action }) => workspace.canWrite || action in REVIEWED_IN);
  const buttons = offered.map((remedy, n) => {
    const [section, look] = [REVIEWED_IN[remedy.action], isUrgent && !n ? "small primary" : "small"];
    if (section) return linkButton(workspace.href(section, remedy.filters), remedy.label, look);
    return button(remedy.label, () => carryOut(workspace, remedy, order), look);
  });
  return buttons.length > 0 && actions(buttons);
}

/** @param {Workspace} workspace @param {Remedy} remedy @param {string | null} order */
async function carryOut(workspace, { action, label, detail, calls }, order) {
  const send = () => workspace.api.carryOut(calls);
  switch (action) {
    case "new_order":
      return workspace.go("new-order");
    case "invite_translators":
      return invite(workspace, "translator", order);
    case "invite_graders":
      return invite(workspace, "grader", order);
    case "show_invitation":
      return showAddresses([await send()]);
    case "top_up":
      return topUp(workspace, order ?? "", Number(calls[0].body.amount));
    default:
      if (await ask(`${label}?`, html("p", {}, prose(detail)), { label, action: send }))
        await workspace.refresh("Done.");
  }
}
