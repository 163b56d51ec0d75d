// The keys of one project, for an admin.

import { html } from "../../dom.js";
import { copyField, row, selectField, textField } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { ask, form, tell } from "../ui/forms.js";
import { PAGE, pagedTable } from "../ui/lists.js";
import { button, hint, name } from "../ui/widgets.js";

/** @import { Key } from "api" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace */
export function keyList(workspace) {
  const { api, project } = workspace;
  return pagedTable(
    "Keys",
    (cursor) => api.get("/v1/keys", { project: project.id, revoked: false, limit: PAGE, cursor }),
    [
      ["For", (key) => name(key.name ?? key.id)],
      ["May", ({ role }) => role],
      ["Made", (key) => moment(key.created_at)],
      ["Change", (key) => button("Revoke", () => revoke(workspace, key), "small")],
    ],
    null,
  );
}

/** @param {Workspace} workspace */
export function keyForm({ api, project, refresh }) {
  const holder = textField("Whom it is for", { name: "name", required: true, maxlength: 200 });
  const role = selectField(
    "They may",
    { read: "See everything in this project", write: "See and change it, and spend" },
    null,
  );
  async function action() {
    const { key } = await api.send(
      "post",
      "/v1/keys",
      {},
      { role: role.read(), project: project.id, name: holder.read() },
    );
    await refresh();
    tell("Give them this key", copyField("Their key", key), hint("It cannot be shown again."));
  }
  return form(row(holder, role), { label: "Make a key", action });
}

/** @param {Workspace} workspace @param {Key} key */
async function revoke({ api, refresh }, key) {
  const text = html("p", {}, "The key of ", name(key.name ?? key.id), " stops working at once.");
  const action = () => api.send("delete", "/v1/keys/{key}", { key: key.id });
  if (await ask("Revoke the key?", text, { label: "Revoke", action, isDangerous: true })) await refresh("Revoked.");
}
