import { documentItem } from "../parts/documents.js";
import { fileUpload } from "../parts/file-upload.js";
import { row, selectField } from "../ui/fields.js";
import { counted } from "../ui/format.js";
import { PAGE, paged } from "../ui/lists.js";
import { actions, button, card, empty, hint, link, linkButton } from "../ui/widgets.js";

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
    api.get("/work", { outside_documents: true, limit: 1 }),
  ]);
  const isEmpty = !(documents || loose.total);
  const fromTables = card(
    "Sentences from tables",
    hint(
      link(workspace.href("work", { outside_documents: true }), counted(loose.total, "sentence")),
      " in no document. Their translations come with the results of their order.",
    ),
    actions(
      canWrite && linkButton(workspace.href("new-order"), "Order the translation", "small"),
      linkButton(workspace.href("orders"), "Orders", "small"),
    ),
  );
  return {
    title: "Files",
    content: [
      documents && card("Documents", documents),
      loose.total > 0 && fromTables,
      canWrite
        ? card("Upload", fileUpload(workspace))
        : isEmpty && empty("No files yet", "It takes a write key to upload one."),
      !isEmpty && card("Export", exportForm(workspace)),
    ],
  };
}

/** @param {Workspace} workspace */
function exportForm({ api }) {
  const kinds = {
    accepted: "Translations that graders accepted",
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
