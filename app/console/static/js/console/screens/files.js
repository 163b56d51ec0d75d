import { documentItem } from "../parts/documents.js";
import { fileUpload } from "../parts/file-upload.js";
import { progressBar } from "../parts/progress.js";
import { row, selectField } from "../ui/fields.js";
import { PAGE, paged } from "../ui/lists.js";
import { actions, button, card, empty, linkButton } from "../ui/widgets.js";

/** @import { Overview } from "api" */
/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function filesScreen(workspace) {
  const { api, canWrite } = workspace;
  const [documents, loose] = await Promise.all([
    paged(
      (cursor) => api.get("/documents", { newest_first: true, limit: PAGE, cursor }),
      (document) => documentItem(workspace, document, { isManaged: true }),
      null,
    ),
    api.get("/overview", { outside_documents: true }),
  ]);
  const isEmpty = !(documents || loose.sentences);
  return {
    title: "Files",
    content: [
      documents && card("Documents", documents),
      loose.sentences > 0 && card("Sentences from tables", fromTables(workspace, loose)),
      canWrite
        ? card("Upload", fileUpload(workspace))
        : isEmpty && empty("No files yet", "It takes a write key to upload one."),
      !isEmpty && card("Export", exportForm(workspace)),
    ],
  };
}

/** @param {Workspace} workspace @param {Overview} overview */
function fromTables(workspace, { statuses }) {
  const download = () => workspace.api.download("/exports/{kind}", { kind: "delivered", format: "xlsx" });
  const toOrder = workspace.canWrite && statuses.unordered + statuses.attention > 0;
  return [
    progressBar(statuses, (status) => workspace.href("work", { outside_documents: true, status })),
    actions(
      toOrder && linkButton(workspace.href("new-order"), "Order the translation", "small primary"),
      statuses.accepted + statuses.ungraded > 0 && button("Download the translations as a table", download, "small"),
    ),
  ];
}

/** @param {Workspace} workspace */
function exportForm({ api }) {
  const kinds = {
    delivered: "Each sentence with its delivered translation",
    sentences: "Sentences",
    translations: "All translations",
    grades: "Grades",
    translators: "Translators",
    graders: "Graders",
    clicks: "Unknown words",
  };
  const kind = selectField("What to export", kinds, null);
  const format = selectField("As", { xlsx: "Excel", csv: "CSV", jsonl: "JSON Lines" }, null);
  return [
    row(kind, format),
    actions(button("Export", () => api.download("/exports/{kind}", { kind: kind.read(), format: format.read() }))),
  ];
}
