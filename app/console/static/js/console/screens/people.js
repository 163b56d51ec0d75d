import { html } from "../../dom.js";
import { invitationList, inviteButtons } from "../parts/invitations.js";
import { selectField, textField } from "../ui/fields.js";
import { capitalised, percent, spaced, whole } from "../ui/format.js";
import { filtered, PAGE, pagedTable } from "../ui/lists.js";
import { badge, card, empty, link, standing } from "../ui/widgets.js";

/** @import { Person } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Column } from "../ui/lists.js" */
/** @import { Workspace } from "../workspace.js" */

const SORTS = {
  rank: "Best first",
  "-rank": "Weakest first",
  id: "Name",
  "-id": "Name, from the end",
  work: "Most work",
  "-work": "Least work",
  accepted: "Most accepted",
  earned: "Most earned",
};

/** @param {Workspace} workspace @param {Person["role"]} role @param {Record<string, string>} query @returns {Promise<Screen>} */
export async function peopleScreen(workspace, role, { search, status, sort, flag }) {
  const controls = [
    textField("Search", {
      type: "search",
      name: "search",
      value: search,
      maxlength: 200,
      placeholder: "Part of a name",
    }),
    selectField("Show", { "": "Everyone", active: "Active", inactive: "Inactive", flagged: "Flagged" }, status, {
      name: "status",
    }),
    selectField("Sort by", SORTS, sort, { name: "sort" }),
    flag && html("input", { type: "hidden", name: "flag", value: flag }),
  ];
  const list = await filtered(controls, ({ sort, ...filters }) => {
    /** @type {Record<string, string>} */
    const order = { sort: sort.replace("-", ""), reverse: String(sort.startsWith("-")) };
    const nothing = Object.values(filters).some(Boolean)
      ? empty("No one", "No one fits these filters.")
      : empty(`No ${role}s yet`, [
          "People appear here once they join by an ",
          link(workspace.href("invitations"), "invitation"),
          ".",
        ]);
    /** @param {string} [cursor] */
    const load = (cursor) => workspace.api.get("/people", { role, ...filters, ...order, limit: PAGE, cursor });
    return pagedTable(capitalised(`${role}s`), load, columnsOf(workspace, role), nothing);
  });
  return {
    title: "People",
    subtitle: flag && [`Only those flagged for ${spaced(flag)}. `, link(workspace.href(`${role}s`), "Show all")],
    content: [sections(workspace, `${role}s`), html("div", { class: "card stacked" }, list)],
  };
}

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function invitationsScreen(workspace) {
  const list = card("Invitations", await invitationList(workspace), inviteButtons(workspace));
  return { title: "People", content: [sections(workspace, "invitations"), list] };
}

/** @param {Person} person */
export function personBadges(person) {
  return [standing(person), person.trusted && [" ", badge("trusted", "good")]];
}

/** @param {Workspace} workspace @param {string} current */
function sections(workspace, current) {
  const links = ["translators", "graders", "invitations"].map((section) =>
    html("a", { href: workspace.href(section), "aria-current": section === current && "page" }, capitalised(section)),
  );
  return html("nav", { class: "segments", "aria-label": "People" }, links);
}

/** @param {Workspace} workspace @param {Person["role"]} role @returns {Column<Person>[]} */
function columnsOf(workspace, role) {
  /** @type {Column<Person>[]} */
  const own =
    role === "translator"
      ? [
          ["Translations", ({ work }) => whole(work), "number"],
          ["Accepted by graders", ({ accepted, rejected }) => shareOf(accepted, rejected), "number"],
          ["Accepted ungraded", (person) => whole(person.accepted_ungraded), "number"],
        ]
      : [
          ["Reliability", (person) => percent(knownReliability(person)), "number"],
          ["Grades", ({ work }) => whole(work), "number"],
          ["They accepted", ({ accepted, rejected }) => shareOf(accepted, rejected), "number"],
        ];
  return [
    [capitalised(role), (person) => [workspace.personLink(role, person.id), personBadges(person)]],
    ["Rank", ({ rank }) => whole(rank), "number"],
    ...own,
    ["Earned", ({ earned }) => workspace.money(earned), "number"],
  ];
}

/** A lone grader's is only the model's prior, until attention checks test it. @param {Person} grader */
export function knownReliability({ rank, ranked, reliability, attention_checks: checks }) {
  return rank && (ranked > 1 || checks?.passed || checks?.failed) ? reliability : null;
}

/** @param {number} accepted @param {number} rejected */
export function shareOf(accepted, rejected) {
  return accepted + rejected ? `${whole(accepted)} of ${whole(accepted + rejected)}` : "–";
}
