import { html } from "../../dom.js";
import { Refusal } from "../../http.js";
import { Api } from "../api.js";
import { memory } from "../session.js";
import { textField } from "../ui/fields.js";
import { form } from "../ui/forms.js";
import { bullets, hint, notice, prose } from "../ui/widgets.js";

/** @import { Screen } from "../shell.js" */

const WRONG_KEY = "this server does not know that key. Check that you copied all of it, or get a new one as below.";

/** @param {string | undefined} why @param {() => Promise<void>} onSignIn @returns {Screen} */
export function signInScreen(why, onSignIn) {
  // The field has no name, so that no submission could put the key in a URL.
  const key = textField("API key", {
    type: "password",
    required: true,
    autofocus: true,
    pattern: "[ -~]+",
    title: "Latin letters, digits and signs",
    hint: "It is kept in this tab until you close it, and is sent only to this server.",
  });
  async function action() {
    await new Api(key.read() ?? "").get("/v1/caller").catch((error) => {
      throw error.status === 401 ? new Refusal(WRONG_KEY, 401) : error;
    });
    memory.keep("key", key.read());
    await onSignIn();
  }
  const sources = [
    "`dragoman serve` prints an admin key at its first start.",
    "`dragoman create-key` makes a new one, on the server.",
    "Or ask whoever runs this service. A read key shows everything and changes nothing.",
  ];
  const help = [hint(html("b", {}, "Where to get a key")), bullets(sources.map(prose))];
  return {
    title: "Open the console",
    content: html(
      "div",
      { class: "card stacked narrow" },
      why && notice(why),
      form(key, { label: "Open", action }),
      help,
    ),
  };
}
