import { html } from "../../dom.js";
import { counted } from "../ui/format.js";
import { ask } from "../ui/forms.js";
import { actions, button, hint, link, linkButton, name } from "../ui/widgets.js";
import { documentProgress } from "./progress.js";

/** @import { Document } from "api" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @param {Document} document */
export function documentItem(workspace, document, { isManaged = false } = {}) {
  const { api, canWrite } = workspace;
  const { id, format, version, sentences, remaining, ordered } = document;
  const toOrder = canWrite && remaining > ordered;
  return html(
    "article",
    { class: "item stacked" },
    html("h3", {}, link(workspace.href("work", { document: id }), name(id))),
    isManaged &&
      hint(`${format.toUpperCase()}, version ${version}, with ${counted(sentences, "sentence")} for the crowd.`),
    documentProgress(document, (status) => workspace.href("work", { document: id, status })),
    actions(
      toOrder && linkButton(workspace.href("new-order", { document: id }), "Order the translation", "small primary"),
      document.done > 0 &&
        button("Download the translation", () => download(workspace, document), remaining ? "small" : "small primary"),
      isManaged && button("Original", () => api.download("/documents/{document}/original", { document: id }), "small"),
      isManaged && canWrite && button("Delete", () => remove(workspace, id), "small"),
    ),
  );
}

/** A file with gaps must not pass for a finished one. @param {Workspace} workspace @param {Document} document */
function download({ api }, { id, remaining }) {
  const action = () => api.download("/documents/{document}/translated", { document: id });
  const gaps = `${counted(remaining, "sentence has", "sentences have")} no accepted translation yet, and will be untranslated in the file.`;
  return remaining ? ask("Download it unfinished?", html("p", {}, gaps), { label: "Download", action }) : action();
}

/** @param {Workspace} workspace @param {string} document */
async function remove({ api, refresh }, document) {
  const text = html(
    "p",
    {},
    "Orders stop buying the sentences of ",
    name(document),
    ". Work that has been done stays.",
  );
  const action = () => api.send("delete", "/documents/{document}", { document });
  if (await ask("Delete the document?", text, { label: "Delete", action, isDangerous: true }))
    await refresh("Deleted.");
}
