import { html } from "../../dom.js";
import { checkField, row, selectField, textField } from "../ui/fields.js";
import { counted, whole } from "../ui/format.js";
import { table } from "../ui/lists.js";
import { disclosure, notice } from "../ui/widgets.js";
import { encodingField } from "./table-upload.js";

/** @import { Document, UploadedDocument } from "api" */
/** @import { Workspace } from "../workspace.js" */
/** @import { Chosen, Preview } from "./upload.js" */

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

export function documentOptions() {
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
export async function tryDocument(workspace, file, parameters) {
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
