// The switches on a person's page.

import { html } from "../../dom.js";
import { checkField, moneyField, numberField, row } from "../ui/fields.js";
import { counted, spaced } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { actions, button, hint, name, notice } from "../ui/widgets.js";
import { showAddresses } from "./invitations.js";

/** @import { Person } from "api" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @param {Person} person */
export function personButtons(workspace, person) {
  return [
    person.active
      ? button("Deactivate", () => deactivate(workspace, person))
      : button("Reactivate", () => reactivate(workspace, person)),
    button("Change terms", () => changeTerms(workspace, person)),
    person.active && button("Make a link", () => makeLink(workspace, person)),
    button("Erase", () => erase(workspace, person)),
  ];
}

/** `many_errors` is a count and no suspicion, so there is nothing to clear. @param {Workspace} workspace @param {Person} person */
export function flagButtons(workspace, person) {
  /** @param {string[]} flags @param {string} news */
  const setCleared = async (flags, news) => {
    await change(workspace, person, { cleared_flags: flags });
    await workspace.refresh(news);
  };
  const { flags, cleared_flags: cleared } = person;
  return actions(
    flags
      .filter((flag) => flag !== "many_errors")
      .map((flag) =>
        button(`Clear the flag: ${spaced(flag)}`, () => setCleared([...cleared, flag], "Cleared."), "small"),
      ),
    cleared.map((flag) =>
      button(
        `Allow the flag again: ${spaced(flag)}`,
        () =>
          setCleared(
            cleared.filter((each) => each !== flag),
            "It can be raised again.",
          ),
        "small",
      ),
    ),
  );
}

/** @param {Workspace} workspace @param {Person} person @param {object} changes */
function change({ api }, { role, id }, changes, withdraws = false) {
  return role === "grader"
    ? api.send("patch", "/graders/{grader}", { grader: id }, changes)
    : api.send("patch", "/translators/{translator}", { translator: id, withdraw_leases: withdraws }, changes);
}

/** @param {Workspace} workspace @param {Person} person */
async function deactivate(workspace, person) {
  const withdraws = checkField("Also take back, unpaid, the sentences that they hold", false);
  const text = html(
    "p",
    {},
    name(person.id),
    " gets no more work. What they have done still counts, and is still owed.",
  );
  const action = () => change(workspace, person, { active: false }, withdraws.read());
  if (await ask("Deactivate?", [text, person.role === "translator" && withdraws], { label: "Deactivate", action }))
    await workspace.refresh("Deactivated.");
}

/** @param {Workspace} workspace @param {Person} person */
async function reactivate(workspace, person) {
  await change(workspace, person, { active: true });
  await workspace.refresh("They can get work again.");
}

/** @param {Workspace} workspace @param {Person} person */
async function changeTerms(workspace, person) {
  const { project } = workspace;
  const perWord = moneyField(project, "Pay for each word", person.price_per_word, { name: "price_per_word" });
  const price = moneyField(project, "Pay for each sentence", person.price, { name: "price" });
  const capacity = numberField("Capacity", person.capacity, {
    name: "capacity",
    hint: "How many sentences they may hold at once. Empty for no limit.",
  });
  const trusted = checkField("Trusted", Boolean(person.trusted), {
    hint: "Your own expert: always believed, and the standard for the others.",
  });
  const isGrader = person.role === "grader";
  const own = () => (isGrader ? { trusted: trusted.read() } : { capacity: capacity.read() });
  const action = () => change(workspace, person, { price: price.read(), price_per_word: perWord.read(), ...own() });
  const content = [
    hint("New prices apply to the work that they take from now on."),
    row(perWord, price),
    isGrader ? trusted : capacity,
  ];
  if (await ask("Change their terms?", content, { label: "Change", action })) await workspace.refresh("Changed.");
}

/** @param {Workspace} workspace @param {Person} person */
async function makeLink({ api }, { role, id }) {
  const own =
    role === "grader"
      ? { grader: id, protocol: /** @type {const} */ ("review") }
      : { translator: id, renew_leases: true };
  const link = await api.send("post", "/links", {}, { role, ...own });
  showAddresses([link], "For a week, whoever has it can work and earn as this person, in any order.");
}

/** @param {Workspace} workspace @param {Person} person */
async function erase(workspace, { role, id, owed, accepted, accepted_ungraded: ungraded }) {
  const loss =
    role === "grader"
      ? "Their name, comments and links are deleted for good. Their verdicts stay, under a random name. If they translate too, their translations are deleted."
      : "All that is stored about them is deleted for good, with their translations.";
  const content = [
    html("p", {}, loss, " To stop giving them work, deactivate them instead."),
    role === "translator" &&
      accepted + ungraded > 0 &&
      notice(
        `${counted(accepted + ungraded, "accepted translation")} will go out of your files. Orders may open again, and buy those sentences anew.`,
      ),
    owed > 0 &&
      notice(`They are still owed ${workspace.money(owed)}, which will be in no list of payments afterwards.`),
  ];
  const action = () =>
    role === "grader"
      ? workspace.api.send("delete", "/graders/{grader}", { grader: id })
      : workspace.api.send("delete", "/translators/{translator}", { translator: id });
  if (
    await ask("Erase this person?", [html("p", {}, html("b", {}, name(id))), content], {
      label: "Erase",
      action,
      isDangerous: true,
    })
  )
    workspace.go(`${role}s`);
}
