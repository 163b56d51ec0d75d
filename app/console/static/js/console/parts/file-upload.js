// The form that takes a document, or a table of any kind.

import { html, replaceContent } from "../../dom.js";
import { checkField, row, selectField, textField } from "../ui/fields.js";
import { capitalised, counted, whole } from "../ui/format.js";
import { table } from "../ui/lists.js";
import { bullets, button, disclosure, hint, notice } from "../ui/widgets.js";
import { encodingField, firstRows, readingOptions } from "./table-upload.js";
import { uploadForm } from "./upload.js";

/** @import { Document, UploadedDocument } from "api" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Chosen, Preview } from "./upload.js" */

const KINDS = {
  document: {
    label: "A document to translate",
    fields: [],
    help: "PO, XLIFF, SRT, Markdown, JSON or plain text. It comes back in the same form.",
  },
  sentences: {
    label: "A table of sentences",
    fields: ["id", "text", "reference", "domain"],
    help: "CSV, TSV, Excel or JSON Lines, with the columns id and text.",
  },
  "machine-translations": {
    label: "An engine's output",
    fields: ["sentence", "text"],
    help: "It exposes those who paste machine translation, and is never delivered. Download the sentences, put the engine's translations in the column text, and upload that.",
  },
  translators: {
    label: "A table of translators",
    fields: ["id", "price", "price_per_word"],
    help: "With the column id, and any prices in the currency's smallest unit.",
  },
  graders: {
    label: "A table of graders",
    fields: ["id", "price"],
    help: "With the column id, and any price in the currency's smallest unit.",
  },
  translations: {
    label: "A table of translations",
    fields: ["translator", "sentence", "text"],
    help: "With the columns translator, sentence and text.",
  },
  grades: {
    label: "A table of grades",
    fields: ["translator", "sentence", "grader", "acceptable", "score"],
    help: "With the columns translator and sentence, and acceptable or score.",
  },
  clicks: {
    label: "A table of unknown words",
    fields: ["translator", "sentence", "unknown"],
    help: "With the columns translator, sentence and unknown.",
  },
  "label-studio": { label: "A Label Studio export", fields: [], help: "The whole export, as JSON." },
};
/** @type {Record<string, Document["format"]>} */
const FORMAT_BY_ENDING = {
  po: "po",
  pot: "po",
  xlf: "xliff",
  xliff: "xliff",
  srt: "srt",
  md: "markdown",
  markdown: "markdown",
  json: "json",
  txt: "text",
};
const TABLE_ENDINGS = ["csv", "tsv", "xlsx", "jsonl"];

/** @param {Workspace} workspace */
export function fileUpload(workspace) {
  const labels = /** @type {Record<keyof typeof KINDS, string>} */ (
    Object.fromEntries(Object.entries(KINDS).map(([id, { label }]) => [id, label]))
  );
  const kind = selectField("What the file holds", labels, "document");
  const [help, options] = [html("div", { class: "stacked" }), html("div", { class: "stacked" })];
  const [ofDocument, ofTable] = [documentOptions(), readingOptions([])];
  const engine = textField("The engine's name", { value: "engine" });
  const addsPeople = checkField("Add the translators that it names", true);
  const sentences = button(
    "Download the sentences",
    () => workspace.api.download("/exports/{kind}", { kind: "sentences", format: "xlsx" }),
    "small",
  );

  function showKind() {
    const { fields, help: text } = KINDS[kind.read()];
    const isEngine = kind.read() === "machine-translations";
    ofTable.setFields(fields);
    replaceContent(help, hint(text), isEngine && html("div", {}, sentences));
    replaceContent(
      options,
      kind.read() === "document" ? ofDocument : [isEngine && engine, namesPeople() && addsPeople, ofTable],
    );
  }
  const namesPeople = () => ["translations", "grades", "clicks"].includes(kind.read());
  /** @param {Chosen} file */
  function onChoice({ ending }) {
    if (kind.read() !== "document" || !TABLE_ENDINGS.includes(ending)) return;
    kind.control.value = "sentences";
    showKind();
  }
  kind.oninput = showKind;
  showKind();

  return uploadForm("File", { before: [kind, help], after: options, onChoice }, async (file) => {
    const chosen = kind.read();
    if (chosen === "document") return tryDocument(workspace, file, ofDocument.read(file));
    const parameters = {
      kind: chosen,
      ...ofTable.read(file),
      engine: chosen === "machine-translations" ? engine.read() : null,
      create_translators: namesPeople() ? addsPeople.read() : null,
    };
    const report = await workspace.api.upload(
      "/imports/{kind}",
      { ...parameters, dry_run: true, preview: true },
      file.bytes,
    );
    const counts = Object.entries(report.collections).map(
      ([what, { created, updated }]) =>
        `${what.replace("-", " ")}: ${whole(created)} new, ${whole(updated)} to be updated`,
    );
    const store = async () => {
      await workspace.api.upload("/imports/{kind}", parameters, file.bytes);
      await workspace.refresh(`Stored ${counted(report.rows, "row")}.`);
    };
    return {
      content: [bullets(counts.map(capitalised)), firstRows(report)],
      notices: report.notices,
      label: "Store the file",
      store,
    };
  });
}

function documentOptions() {
  const id = textField("Name", { hint: "By default the file's. Under a name that exists, it is a new version." });
  const formats = {
    "": "By the file's ending",
    po: "PO",
    xliff: "XLIFF",
    srt: "SRT",
    markdown: "Markdown",
    json: "JSON",
    text: "Plain text",
  };
  const [format, encoding] = [selectField("Format", formats, ""), encodingField()];
  const again = checkField("Translate anew what the file has a translation for", false);
  /** @param {Chosen} file */
  const read = (file) => ({
    id: id.read() ?? file.name.trim(),
    format: format.read() || (FORMAT_BY_ENDING[file.ending] ?? "text"),
    encoding: encoding.read(),
    retranslate: again.read(),
  });
  return Object.assign(disclosure("Name and format", row(id, format, encoding), again), { read });
}

/**
 * @param {Workspace} workspace
 * @param {Chosen} file
 * @param {ReturnType<ReturnType<typeof documentOptions>["read"]>} parameters
 * @returns {Promise<Preview>}
 */
async function tryDocument(workspace, file, parameters) {
  const tried = await workspace.api.upload("/documents", { ...parameters, dry_run: true, preview: true }, file.bytes);
  const store = async () => {
    await workspace.api.upload("/documents", parameters, file.bytes);
    await workspace.refresh("The document is stored.");
  };
  const label = tried.version > 1 ? "Replace the document" : "Store the document";
  return { content: documentPreview(workspace, tried), notices: tried.notices, label, store };
}

/** @param {Workspace} workspace @param {UploadedDocument} document */
function documentPreview(
  workspace,
  { version, added, removed, remaining, remaining_words: words, kept, accepted, preview },
) {
  const done = kept + accepted ? ` ${counted(kept + accepted, "text is", "texts are")} translated already.` : "";
  return [
    version > 1 &&
      notice(`It replaces the document of this name: ${counted(added, "sentence")} new, and ${whole(removed)} gone.`),
    html("p", {}, `${counted(remaining, "sentence")} to translate, with ${counted(words, "word")}.${done}`),
    preview.length > 0 &&
      table("The first texts", preview, [
        ["Text", ({ source }) => workspace.inSource(source), "prose"],
        ["Context", ({ context }) => context],
        ["Translation in the file", ({ translation }) => translation && workspace.inTarget(translation), "prose"],
      ]),
  ];
}
