import { html } from "../../dom.js";
import { languageName } from "../../language.js";
import { addressOf } from "../addresses.js";
import { currencyField, languageField } from "../parts/locales.js";
import { row, textField } from "../ui/fields.js";
import { moment } from "../ui/format.js";
import { form } from "../ui/forms.js";
import { PAGE, pagedTable } from "../ui/lists.js";
import { card, hint, link, name } from "../ui/widgets.js";

/** @import { Api } from "../api.js" */
/** @import { Screen } from "../shell.js" */

/** An admin's start. Any other key has one project, and starts there. @param {Api} api @returns {Promise<Screen>} */
export async function projectsScreen(api) {
  const list = await pagedTable(
    "Projects",
    (cursor) => api.get("/v1/projects", { limit: PAGE, cursor }),
    [
      ["Project", ({ id }) => link(addressOf([id]), name(id))],
      ["Languages", (each) => `${languageName(each.source_language)} to ${languageName(each.target_language)}`],
      ["Made", (each) => moment(each.created_at)],
    ],
    null,
  );
  const intro = hint("A project is one language pair, with its own files and its own crowd.");
  return {
    title: "Projects",
    content: [
      list && html("div", { class: "card" }, list),
      card(list ? "New project" : "Start by making a project", intro, projectForm(api)),
    ],
  };
}

/** @param {Api} api */
function projectForm(api) {
  const id = textField("Name", {
    name: "id",
    required: true,
    maxlength: 200,
    hint: "Such as manuals. It cannot be changed.",
  });
  const [source, target] = [
    languageField("Translate from", "source_language"),
    languageField("Translate into", "target_language"),
  ];
  const currency = currencyField("EUR", "For prices and pay. Dragoman moves no money.");
  async function action() {
    const languages = { source_language: source.read(), target_language: target.read() };
    // One grading task in ten is an attention check, without which a lone careless grader cannot be found.
    const settings = { currency: currency.read() || null, attention_share: 0.1 };
    const project = await api.send("post", "/v1/projects", {}, { id: id.read() ?? "", ...languages, ...settings });
    location.hash = addressOf([project.id]);
  }
  return form([row(id, currency), row(source, target)], { label: "Make the project", action });
}
