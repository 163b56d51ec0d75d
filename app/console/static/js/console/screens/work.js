import { html } from "../../dom.js";
import { STATUSES } from "../parts/progress.js";
import { sentenceItem } from "../parts/sentence.js";
import { selectField, textField } from "../ui/fields.js";
import { capitalised, counted } from "../ui/format.js";
import { filtered, PAGE, paged } from "../ui/lists.js";
import { empty, hint, link, linkButton, name } from "../ui/widgets.js";

/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

const HAVING = {
  "": "Anything",
  error: "An error found by a check",
  correction: "A correction",
  rejection: "A rejected translation",
  own_acceptance: "Your own acceptance",
  failed_spot_check: "A failed spot check",
  flagged_translator: "A flagged translator",
  flagged_graders_only: "Only flagged graders' word",
};
/** Filters that other screens link with. They show as a line that can be dismissed. */
const NARROWED_TO = {
  document: "the document",
  order: "the order",
  translator: "the translator",
  grader: "the grader",
  outside_documents: "sentences from tables",
};

/** @param {Workspace} workspace @param {Record<string, string>} query @returns {Promise<Screen>} */
export async function workScreen(workspace, query) {
  const narrowed = Object.entries(NARROWED_TO).filter(([filter]) => query[filter]);
  const parts = narrowed.map(([filter, what], n) => [
    n > 0 && " and ",
    what,
    filter !== "outside_documents" && [" ", html("b", {}, name(query[filter]))],
  ]);
  const hidden = narrowed.map(([filter]) => html("input", { type: "hidden", name: filter, value: query[filter] }));
  return {
    title: "Work",
    subtitle: narrowed.length
      ? ["Only ", parts, ". ", link(workspace.href("work"), "Show all")]
      : "Every sentence, with its translations and their grades.",
    content: html(
      "div",
      { class: "card stacked" },
      await filtered([workFilters(query), hidden], (filters) => workList(workspace, filters)),
    ),
  };
}

/** @param {Workspace} workspace @param {Record<string, string>} filters */
export async function workList(workspace, filters) {
  const tally = hint();
  /** @param {string} [cursor] */
  const load = async (cursor) => {
    const page = await workspace.api.get("/work", { ...filters, limit: PAGE, cursor });
    tally.textContent = counted(page.total, "sentence");
    return page;
  };
  const list = await paged(load, (work) => sentenceItem(workspace, work, filters), null);
  if (list) return [tally, list];
  if (Object.values(filters).some(Boolean)) return empty("No sentence", "None fits these filters.");
  return empty(
    "No sentences yet",
    "They come from the files that are uploaded.",
    workspace.canWrite && linkButton(workspace.href("files"), "Upload a file", "primary"),
  );
}

/** @param {Record<string, string>} query */
function workFilters({ search, status, having }) {
  const statuses = Object.fromEntries(Object.entries(STATUSES).map(([id, { label }]) => [id, capitalised(label)]));
  return [
    textField("Search", {
      type: "search",
      name: "search",
      value: search,
      maxlength: 1000,
      placeholder: "In either language",
    }),
    selectField("Status", { "": "Any", ...statuses }, status, { name: "status" }),
    selectField("With", HAVING, having, { name: "having" }),
  ];
}
