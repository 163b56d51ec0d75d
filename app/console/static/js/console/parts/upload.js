// Choosing a file, seeing what Dragoman makes of it, and only then storing it.

import { html, replaceContent } from "../../dom.js";
import { Refusal } from "../../http.js";
import { field } from "../ui/fields.js";
import { capitalised, counted, whole } from "../ui/format.js";
import { PAGE, pagedTable, TYPING_PAUSE_MS } from "../ui/lists.js";
import { causeOf } from "../ui/news.js";
import { actions, button, hint, name, notice, prose } from "../ui/widgets.js";

/** @import { Fault } from "api" */
/** @import { Content } from "../../dom.js" */
/** @typedef {{ name: string, ending: string, bytes: ArrayBuffer }} Chosen */
/** @typedef {{ content: Content, notices: string[], label: string, store: () => Promise<unknown> }} Preview */

/**
 * Any change tries the file again, so the button always stores what was last shown.
 * @param {string} label
 * @param {{ before?: Content, after?: Content, onChoice?: (file: Chosen) => void }} options The fields around the file's.
 * @param {(file: Chosen) => Promise<Preview>} tryOut
 */
export function uploadForm(label, { before, after, onChoice }, tryOut) {
  const input = html("input", { type: "file" });
  const outcome = html("div", { class: "stacked", "aria-live": "polite" });
  const form = html(
    "form",
    { class: "stacked" },
    before,
    field(label, input, undefined, () => null),
    after,
    outcome,
  );
  /** @type {Chosen | undefined} */
  let file;
  let latest = 0;

  /** @param {Event} event */
  async function update({ target }) {
    const attempt = ++latest;
    if (target === input && input.files?.length) {
      const [chosen] = input.files;
      file = {
        name: chosen.name,
        ending: chosen.name.replace(/.*\./, "").toLowerCase(),
        bytes: await chosen.arrayBuffer(),
      };
      onChoice?.(file);
    }
    if (!file) return;
    replaceContent(outcome, hint("Reading the file…"));
    if (target instanceof HTMLInputElement && target.type === "text")
      await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
    if (attempt !== latest) return;
    const content = await tryOut(file).then(previewed, refused);
    if (attempt !== latest) return;
    replaceContent(outcome, content);
    if (target === input) outcome.scrollIntoView({ block: "nearest" });
  }
  /** @param {Preview} preview */
  function previewed({ content, notices, label, store }) {
    const confirm = () => store().then(clear, async (error) => replaceContent(outcome, await refused(error)));
    return [
      html("h3", {}, "Preview of ", name(file?.name ?? "")),
      notices.map((text) => notice(prose(capitalised(text)), ".")),
      content,
      actions(button(label, confirm, "primary")),
    ];
  }
  function clear() {
    [file, input.value] = [undefined, ""];
    replaceContent(outcome);
  }
  /** @param {unknown} error */
  async function refused(error) {
    const faults = error instanceof Refusal ? error.faults.filter(({ row }) => row) : [];
    const cause = faults.length ? `The file has ${counted(faults.length, "error")}` : causeOf(error).replace(/\.$/, "");
    const isUnanswered = error instanceof Refusal && !error.status;
    // A fault of the whole file, or of its header, is mended in the options.
    const needsOptions = !isUnanswered && faults.every(({ column }) => !column);
    if (needsOptions) form.querySelector("details")?.setAttribute("open", "");
    return [
      html("p", { class: "alert" }, prose(cause), ".", !isUnanswered && " Nothing was stored."),
      needsOptions && hint("Any columns, format or encoding that it asks for can be named above."),
      faults.length > 0 && (await faultTable(faults)),
      isUnanswered && actions(button("Try again", () => update(new Event("input")))),
    ];
  }

  // So that choosing the same file again, after mending it, counts as a change.
  input.onclick = clear;
  form.oninput = update;
  form.onsubmit = (event) => event.preventDefault();
  return form;
}

/** @param {Fault[]} faults */
function faultTable(faults) {
  const load = async (cursor = "0") => {
    const end = Number(cursor) + PAGE;
    return {
      items: faults.slice(Number(cursor), end),
      next_cursor: end < faults.length ? String(end) : null,
      total: faults.length,
    };
  };
  return pagedTable(
    "Errors in the file",
    load,
    [
      ["Row", ({ row }) => whole(row), "number"],
      ["Column", ({ column }) => column && name(column)],
      ["What is wrong", ({ detail }) => prose(detail), "prose"],
    ],
    null,
  );
}
