// The form that takes a document, or a table of any kind.

import { html, replaceContent } from "../../dom.js";
import { checkField, selectField, textField } from "../ui/fields.js";
import { capitalised, counted, whole } from "../ui/format.js";
import { bullets, button, hint } from "../ui/widgets.js";
import { documentOptions, tryDocument } from "./document-upload.js";
import { KINDS } from "./file-kinds.js";
import { firstRows, readingOptions } from "./table-upload.js";
import { uploadForm } from "./upload.js";

/** @import { Workspace } from "../workspace.js" */
/** @import { Chosen } from "./upload.js" */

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
  const newIds = checkField("Ignore its column id", false, { hint: "If another of your tables has the same ids." });
  const addsPeople = checkField("Add the translators that it names", true);
  const unknownLabel = textField("Label of unknown words", {
    name: "unknown_label",
    hint: "Needed only if the spans have several labels, and none is Unknown.",
  });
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
      kind.read() === "document"
        ? ofDocument
        : [
            isEngine && engine,
            namesPeople() && addsPeople,
            kind.read() === "sentences" && newIds,
            kind.read() === "label-studio" && unknownLabel,
            ofTable,
          ],
    );
  }
  const namesPeople = () => ["translations", "grades", "clicks"].includes(kind.read());
  /** @param {Chosen} file */
  function onChoice({ ending }) {
    const isTable = TABLE_ENDINGS.includes(ending);
    if (kind.read() !== (isTable ? "document" : "sentences") || (!isTable && isChosenByHand)) return;
    kind.control.value = isTable ? "sentences" : "document";
    showKind();
  }
  let isChosenByHand = false;
  kind.oninput = () => {
    isChosenByHand = true;
    showKind();
  };
  showKind();

  return uploadForm("File", { before: [kind, help], after: options, onChoice }, async (file) => {
    const chosen = kind.read();
    if (chosen === "document") return tryDocument(workspace, file, ofDocument.read(file));
    const read = ofTable.read(file);
    const label = chosen === "label-studio" && unknownLabel.read();
    const parameters = {
      kind: chosen,
      ...read,
      engine: chosen === "machine-translations" ? engine.read() : null,
      make_ids: chosen === "sentences",
      rename: [...read.rename, ...(chosen === "sentences" && newIds.read() ? ["id:"] : [])],
      unknown_label: label ? [label] : [],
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
