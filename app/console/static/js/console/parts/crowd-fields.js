// Who is to work on a new order: those who have worked before, newcomers, or both.

import { html } from "../../dom.js";
import { checkField, group, moneyField, row } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { hint } from "../ui/widgets.js";
import { idParameterField, issue } from "./invitations.js";

/** @import { Invitation } from "api" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @param {Invitation[]} invitations @param {number} translators How many are active. */
export function crowdFields(workspace, invitations, translators) {
  const earlier = invitations.filter(({ joined, revoked_at: revoked }) => joined && !revoked);
  const members = earlier.map((each) => `${counted(each.joined, each.role)} (${workspace.prices(each)})`).join(", ");
  const keeps = checkField("The same people as before", true, { hint: `${members}. Their old addresses lead to it.` });
  const invites = checkField("Invite new people", !translators, {
    hint: "You get an address for translators, and one for graders.",
  });
  const perWord = moneyField(workspace.project, "Pay translators for each word", null, { required: true });
  const perVerdict = moneyField(workspace.project, "Pay graders for each verdict", null, { required: true });
  const parameter = idParameterField();
  const terms = html("fieldset", { class: "stacked" }, row(perWord, perVerdict), parameter);
  const others =
    translators > 0 && hint(`The project has ${counted(translators, "active translator")}, with prices of their own.`);

  /** @param {boolean} hasGraders */
  function update(hasGraders) {
    terms.hidden = terms.disabled = !invites.read();
    perVerdict.hidden = perVerdict.control.disabled = !hasGraders;
  }
  const read = () => ({
    present: earlier.length && !keeps.read() ? 0 : translators,
    offered: invites.read() ? { perWord: perWord.read() ?? 0, perVerdict: perVerdict.read() ?? 0 } : null,
  });

  /** Leads the people to the order, and returns the new invitations. @param {string} order */
  async function bringIn(order) {
    for (const each of keeps.read() ? earlier : []) await leadTo(workspace, each, order);
    if (!invites.read()) return [];
    const shared = { order, id_parameter: parameter.read() };
    const made = [await issue(workspace, { ...shared, role: "translator", price_per_word: perWord.read() })];
    if (!perVerdict.hidden) made.push(await issue(workspace, { ...shared, role: "grader", price: perVerdict.read() }));
    return made;
  }
  return Object.assign(group("Who works on it", earlier.length ? keeps : others, invites, terms), {
    update,
    read,
    bringIn,
  });
}

/** One whose own order is still under way must lead to both, and so to any. @param {Workspace} workspace @param {Invitation} invitation @param {string} order */
async function leadTo({ api }, { id, order: own, status }, order) {
  const isBusy = status !== "expired" && (!own || !(await api.get("/orders/{order}", { order: own })).ended_at);
  await api.send(
    "patch",
    "/invitations/{invitation}",
    { invitation: id },
    { order: isBusy ? null : order, expires_at: null },
  );
}
