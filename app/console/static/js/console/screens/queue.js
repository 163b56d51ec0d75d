import { html, replaceContent } from "../../dom.js";
import { inLanguage, languageName } from "../../language.js";
import { selectField, textField } from "../ui/fields.js";
import { capitalised, counted, percent, range } from "../ui/format.js";
import { filtered, pagedTable } from "../ui/lists.js";
import { badge, empty, hint, link, notice, prose, standing } from "../ui/widgets.js";

/** @import { QueueEntry } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

const STEP = 10;
const MOST_FOUND = 1_000;

/** @param {Workspace} workspace @param {Record<string, string>} query @returns {Promise<Screen>} */
export async function queueScreen(workspace, { text, sort, search }) {
  const { source_language: source } = workspace.project;
  const controls = [
    textField("Sentence", {
      name: "text",
      value: text,
      maxlength: 10_000,
      placeholder: `In ${languageName(source)}`,
      ...inLanguage(source),
    }),
    selectField("Order", { probability: "Best chance first", cost: "Best value first" }, sort, { name: "sort" }),
    textField("Find a translator", { type: "search", name: "search", value: search, maxlength: 200 }),
  ];
  return {
    title: "Whom to ask",
    subtitle: "Who is likeliest to translate a sentence acceptably, and why. Nothing is stored.",
    content: html("div", { class: "card stacked" }, await filtered(controls, (values) => queueOf(workspace, values))),
  };
}

/** A search finds the inactive too. @param {Workspace} workspace @param {Record<string, string>} values */
async function queueOf(workspace, { text, sort, search }) {
  const { api } = workspace;
  if (!text) return empty("Type a sentence", "It need not be in any of your files.");
  const people = await api.get("/people", search ? { search, limit: MOST_FOUND } : { status: "inactive", limit: 1 });
  const candidates = search ? people.items.map(({ id }) => id) : null;
  const notes = html("div", { class: "stacked" });

  /** The API gives the head of a queue, so more means asking for a longer one. */
  async function load(cursor = "0") {
    const end = Number(cursor) + STEP;
    const { queue, notices } = await api.send(
      "post",
      "/queue",
      {},
      { text, candidates, sort: sort === "cost" ? sort : null, limit: end + 1 },
    );
    replaceContent(notes, queue.length > 0 && notices.map((each) => notice(prose(each))));
    return { items: queue.slice(Number(cursor), end), next_cursor: queue.length > end ? String(end) : null };
  }
  const list = await pagedTable(
    "The queue",
    load,
    [
      [
        "Translator",
        (entry) => [
          workspace.personLink("translator", entry.translator),
          standing(entry),
          entry.prior && [" ", badge("newcomer")],
        ],
      ],
      ["Chance", chance],
      ["Price", ({ price }) => workspace.money(price), "number"],
      ["Why", ({ reasons = [] }) => capitalised(reasons.join("; ")), "prose"],
    ],
    empty("No one to ask", search ? "No translator has that in their name." : "The project has no active translator."),
  );
  const inactive = link(
    workspace.href("translators", { status: "inactive" }),
    counted(people.total, "inactive translator"),
  );
  return [
    notes,
    list,
    !search && people.total > 0 && hint("Left out: ", inactive, "."),
    search && people.next_cursor && hint("Only the ablest thousand of those found are ranked."),
  ];
}

/** @param {QueueEntry} entry */
function chance({ probability, interval }) {
  const meter = html("progress", { value: probability, "aria-hidden": "true" });
  return [
    html("span", { class: "chance" }, html("b", {}, percent(probability)), meter),
    interval && hint(`likely ${range(interval, percent)}`),
  ];
}
