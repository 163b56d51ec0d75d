import { html } from "../../dom.js";
import { Refusal } from "../../http.js";
import { keyForm, keyList } from "../parts/keys.js";
import { currencyField } from "../parts/locales.js";
import { checkField, percentField, row, textField } from "../ui/fields.js";
import { moment, percent } from "../ui/format.js";
import { ask, form } from "../ui/forms.js";
import { actions, button, card, figures, hint, name } from "../ui/widgets.js";

/** @import { Screen } from "../shell.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @returns {Promise<Screen>} */
export async function settingsScreen(workspace) {
  const { project, canWrite, isAdmin } = workspace;
  const shown = figures({
    Currency: project.currency ?? "None",
    "Attention checks": percent(project.attention_share),
    "Machine translation": project.post_editing ? "Allowed" : "Flagged",
  });
  const deletion = [
    hint("With all its files, people, work and records of pay."),
    actions(button("Delete the project", () => remove(workspace))),
  ];
  return {
    title: "Settings",
    subtitle: `Made on ${moment(project.created_at)}.`,
    content: [
      card("Project", canWrite ? settingsForm(workspace) : shown),
      isAdmin && [card("Let a colleague in", await keyList(workspace), keyForm(workspace)), card("Delete", deletion)],
    ],
  };
}

/** @param {Workspace} workspace */
function settingsForm({ api, project, refresh }) {
  const currency = currencyField(project.currency, "It only names the unit: no price or amount is converted.");
  const checks = percentField("Attention checks", project.attention_share, {
    name: "attention_share",
    max: 50,
    hint: "Grading tasks whose right verdict is known. They expose careless graders, and are paid like any other.",
  });
  const postEditing = checkField("Translators may start from machine translation", project.post_editing, {
    hint: "Then no one is flagged for it.",
  });
  async function action() {
    const changes = {
      currency: currency.read() || null,
      attention_share: checks.read(),
      post_editing: postEditing.read(),
    };
    await api.send("patch", "/v1/projects/{project}", {}, changes);
    await refresh("Saved.");
  }
  return form([row(currency, checks), postEditing], { label: "Save", action });
}

/** @param {Workspace} workspace */
async function remove({ api, project }) {
  const typed = textField("Type its name to confirm", { required: true });
  async function action() {
    if (typed.read() !== project.id) throw new Refusal("that is not its name.", 422);
    await api.send("delete", "/v1/projects/{project}", {});
  }
  const text = html("p", {}, "Everything in ", html("b", {}, name(project.id)), " is deleted for good, with its keys.");
  if (await ask("Delete the project?", [text, typed], { label: "Delete for good", action, isDangerous: true }))
    location.hash = "#/";
}
