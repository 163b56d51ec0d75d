import { html } from "../../dom.js";
import { Refusal } from "../../http.js";
import { flagButtons, personButtons } from "../parts/person-actions.js";
import { capitalised, percent, spaced, whole } from "../ui/format.js";
import { bullets, button, card, figures, hint, link } from "../ui/widgets.js";
import { knownReliability, personBadges, shareOf } from "./people.js";
import { workList } from "./work.js";

/** @import { Person } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

/** @type {Record<string, string>} */
const MEANINGS = {
  machine_translation: "Their work stays too close to an engine's.",
  copying: "Their work is too often nearly the same as someone else's.",
  overclaiming: "They say that they know words that they do not.",
  many_errors: "The checks find an error in at least 30% of their texts.",
  unreliable: "Their verdicts say too little about the quality of a translation.",
};

/** @param {Workspace} workspace @param {Person["role"]} role @param {string} id @returns {Promise<Screen>} */
export async function personScreen(workspace, role, id) {
  const [person] = (await workspace.api.get("/people", { role, id })).items;
  if (!person) throw new Refusal(`there is no such ${role}; they may have been erased`, 404);
  const { work, accepted, rejected, rank, ranked, attention_checks: checks } = person;
  const evidence = figures({
    Rank: rank ? `${whole(rank)} of ${whole(ranked)}` : "Not known yet",
    Reliability: role === "grader" && percent(knownReliability(person)),
    [role === "grader" ? "Grades" : "Translations"]: whole(work),
    [role === "grader" ? "They accepted" : "Accepted by graders"]: shareOf(accepted, rejected),
    "Accepted ungraded": role === "translator" && whole(person.accepted_ungraded),
    "Attention checks passed": checks ? shareOf(checks.passed, checks.failed) : false,
  });
  const pay = figures({
    Price: workspace.prices(person),
    Earned: workspace.money(person.earned),
    "Still owed": workspace.money(person.owed),
  });
  const capacity = person.capacity !== null && hint(`They may hold ${whole(person.capacity)} sentences at once.`);
  return {
    title: id,
    subtitle: [capitalised(role), personBadges(person)],
    actions: [
      workspace.canWrite && personButtons(workspace, person),
      button("Export", () => exportPerson(workspace, person)),
    ],
    content: [
      flags(workspace, person),
      html(
        "div",
        { class: "columns" },
        card("Evidence", evidence, bullets(person.reasons.map(capitalised))),
        card("Pay", pay, capacity),
      ),
      card(
        "Work",
        work
          ? [
              link(workspace.href("work", { [role]: id }), "Search and filter it"),
              await workList(workspace, { [role]: id }),
            ]
          : hint("None yet."),
      ),
    ],
  };
}

/** @param {Workspace} workspace @param {Person} person */
function flags(workspace, person) {
  const raised = person.flags.map((flag) => [html("b", {}, `${capitalised(spaced(flag))}. `), MEANINGS[flag]]);
  const cleared = person.cleared_flags.map(
    (flag) => `You cleared the flag for ${spaced(flag)}, so it is not raised again.`,
  );
  if (!raised.length && !cleared.length) return null;
  const caution = raised.length > 0 && hint("A flag is a suspicion, not proof. The evidence is below.");
  return card("Flags", bullets([...raised, ...cleared]), caution, workspace.canWrite && flagButtons(workspace, person));
}

/** @param {Workspace} workspace @param {Person} person */
function exportPerson({ api }, { role, id }) {
  return role === "grader"
    ? api.download("/graders/{grader}/export", { grader: id }, `${id}.json`)
    : api.download("/translators/{translator}/export", { translator: id }, `${id}.json`);
}
