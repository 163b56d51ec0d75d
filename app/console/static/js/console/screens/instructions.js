import { html, replaceContent } from "../../dom.js";
import { inLanguage } from "../../language.js";
import { firstRows, readingOptions } from "../parts/table-upload.js";
import { uploadForm } from "../parts/upload.js";
import { memory } from "../session.js";
import { longTextField, row, textField } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { ask, form } from "../ui/forms.js";
import { PAGE, pagedTable } from "../ui/lists.js";
import { announce } from "../ui/news.js";
import { actions, button, card, disclosure, empty, hint, name, notice } from "../ui/widgets.js";

/** @import { Term } from "api" */
/** @import { Column } from "../ui/lists.js" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

const LARGEST_PAGE = 10_000;

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function instructionsScreen(workspace) {
  return {
    title: "Instructions and glossary",
    subtitle: "Translators and graders see these beside each sentence.",
    content: [card("Instructions", instructions(workspace)), card("Glossary", await glossary(workspace))],
  };
}

/** @param {Workspace} workspace */
function instructions({ api, project, canWrite }) {
  if (!canWrite)
    return project.instructions
      ? html("p", { class: "text", dir: "auto" }, project.instructions)
      : hint("There are none.");
  const draft = memory.recall("instructions");
  const text = longTextField(
    "What they should know",
    draft?.project === project.id ? draft.text : project.instructions,
    {
      name: "instructions",
      hint: "Who the readers are, the tone, and what to leave untranslated.",
    },
  );
  async function action() {
    await api.send("patch", "/v1/projects/{project}", {}, { instructions: text.read() });
    memory.forget("instructions");
    unsaved.hidden = true;
    announce("The instructions are saved.");
  }
  const unsaved = Object.assign(hint("Not saved yet."), { hidden: text.read() === project.instructions });
  text.oninput = () => {
    memory.keep("instructions", { project: project.id, text: text.read() });
    unsaved.hidden = false;
  };
  return form(text, { label: "Save the instructions", action }, unsaved);
}

/** It reloads by itself, so that the focus stays in its form. @param {Workspace} workspace */
async function glossary(workspace) {
  const { api, project, canWrite } = workspace;
  const list = html("div", { class: "stacked" });

  /** @param {string} [news] */
  async function reload(news) {
    /** @type {Column<Term>[]} */
    const columns = [
      ["Term", ({ source }) => workspace.inSource(source)],
      ["Translation", ({ target }) => workspace.inTarget(target)],
      ["Note", ({ note }) => note && name(note), "prose"],
    ];
    if (canWrite) columns.push(["Change", (term) => button("Remove", () => remove(term), "small")]);
    const terms = await pagedTable(
      "Glossary",
      (cursor) => api.get("/glossary", { limit: PAGE, cursor }),
      columns,
      null,
    );
    const save = button(
      "Download the glossary",
      () => api.download("/exports/{kind}", { kind: "glossary", format: "xlsx" }),
      "small",
    );
    replaceContent(
      list,
      terms
        ? [terms, actions(save)]
        : empty("No terms", "A translation that lacks a term's translation gets a warning."),
    );
    if (news) announce(news);
  }
  /** The API replaces the glossary whole. @param {(terms: Term[]) => Term[]} change */
  async function edit(change) {
    let page = await api.get("/glossary", { limit: LARGEST_PAGE });
    const terms = page.items;
    while (page.next_cursor) {
      page = await api.get("/glossary", { limit: LARGEST_PAGE, cursor: page.next_cursor });
      terms.push(...page.items);
    }
    await api.send("put", "/glossary", {}, { items: change(terms) });
  }
  /** @param {Term} term */
  async function remove(term) {
    const action = () => edit((terms) => terms.filter((each) => JSON.stringify(each) !== JSON.stringify(term)));
    const text = html("p", {}, name(term.source), ": ", name(term.target));
    if (await ask("Remove the term?", text, { label: "Remove", action, isDangerous: true })) await reload("Removed.");
  }

  const source = textField("Term", { name: "source", required: true, ...inLanguage(project.source_language) });
  const target = textField("Its translation", {
    name: "target",
    required: true,
    ...inLanguage(project.target_language),
  });
  const note = textField("Note", { name: "note" });
  const adding = form(row(source, target, note), {
    label: "Add the term",
    async action() {
      await edit((terms) => [
        ...terms,
        { source: source.read() ?? "", target: target.read() ?? "", note: note.read() },
      ]);
      adding.reset();
      source.control.focus();
      await reload("Added.");
    },
  });
  await reload();
  return [list, canWrite && [adding, disclosure("Replace it from a file", glossaryUpload(workspace, reload))]];
}

/** @param {Workspace} workspace @param {(news: string) => Promise<void>} onStored */
function glossaryUpload({ api }, onStored) {
  const options = readingOptions(["source", "target", "note"]);
  const before = hint("TBX, or a table whose columns are headed by the two languages, or by source and target.");
  return uploadForm("Glossary file", { before, after: options }, async (file) => {
    const parameters = options.read(file);
    const report = await api.upload("/imports/glossary", { ...parameters, dry_run: true, preview: true }, file.bytes);
    const store = async () => {
      await api.upload("/imports/glossary", parameters, file.bytes);
      await onStored(`The glossary has ${counted(report.terms, "term")}.`);
    };
    const loss = report.replaced > 0 && notice(`It replaces the ${counted(report.replaced, "term")} there now.`);
    return { content: [loss, firstRows(report)], notices: report.notices, label: "Replace the glossary", store };
  });
}
