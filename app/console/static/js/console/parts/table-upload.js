// What all uploads of tables share: how to read the file, and its first rows.

import { html, replaceContent } from "../../dom.js";
import { row, selectField, textField } from "../ui/fields.js";
import { spaced, whole } from "../ui/format.js";
import { table } from "../ui/lists.js";
import { disclosure, hint, name } from "../ui/widgets.js";

/** @import { Imported } from "api" */
/** @import { Column } from "../ui/lists.js" */
/** @import { Chosen } from "./upload.js" */
/** @typedef {"csv" | "tsv" | "xlsx" | "jsonl" | "text" | "tbx"} Format */

/** @type {Record<string, Format>} */
const FORMAT_BY_ENDING = {
  csv: "csv",
  tsv: "tsv",
  tab: "tsv",
  xlsx: "xlsx",
  xlsm: "xlsx",
  jsonl: "jsonl",
  ndjson: "jsonl",
  json: "jsonl",
  txt: "text",
  tbx: "tbx",
};

export function encodingField() {
  return textField("Encoding", { hint: "If it is not UTF-8, such as windows-1252." });
}

/** @param {string[]} fields Those whose columns can be named. */
export function readingOptions(fields) {
  const formats = {
    "": "By the file's ending",
    csv: "CSV",
    tsv: "TSV",
    xlsx: "Excel",
    jsonl: "JSON Lines",
    text: "Plain text",
  };
  const format = selectField("Format", formats, "");
  const [encoding, sheet] = [encodingField(), textField("Sheet", { hint: "Of a workbook that has several." })];
  const decimal = selectField("Decimal mark", { "": "Not needed", point: "Point", comma: "Comma" }, "");
  const mapping = row();
  const numbering = hint("If a row holds several sentences, put * for their number, as in Answer.text*.");
  /** @type {[string, ReturnType<typeof textField>][]} */
  let headings = [];
  /** @param {string[]} names */
  const setFields = (names) => {
    // Beside a sentence's id, its text is read only from a column that is named here.
    const isSentenceText = (/** @type {string} */ each) => each === "source" && names.includes("sentence");
    headings = names.map((each) => [
      each,
      isSentenceText(each)
        ? textField("Column for source text", { hint: "It finds or adds the sentence, if the file has no ids." })
        : textField(`Column for ${spaced(each)}`, { placeholder: each }),
    ]);
    numbering.hidden = !names.includes("sentence");
    replaceContent(
      mapping,
      headings.map(([, heading]) => heading),
    );
  };
  /** @param {Chosen} file */
  const read = (file) => ({
    format: format.read() || FORMAT_BY_ENDING[file.ending],
    encoding: encoding.read(),
    sheet: sheet.read(),
    decimal: decimal.read() || null,
    rename: headings.filter(([, heading]) => heading.read()).map(([each, heading]) => `${heading.read()}:${each}`),
  });
  setFields(fields);
  const help = hint("If your columns have other headings, name them here.");
  return Object.assign(
    disclosure("Columns and format", help, numbering, mapping, row(format, encoding, sheet, decimal)),
    {
      read,
      setFields,
    },
  );
}

/** @param {Pick<Imported, "preview" | "rows" | "ignored_columns">} report */
export function firstRows({ preview = [], rows, ignored_columns: ignored }) {
  const fields = [...new Set(preview.flatMap(({ values }) => Object.keys(values)))];
  /** @type {Column<typeof preview[number]>[]} */
  const columns = fields.map((each) => [spaced(each), ({ values }) => name(shown(values[each]))]);
  const shownRows = new Set(preview.map(({ row }) => row)).size;
  return [
    preview.length > 0 &&
      html(
        "div",
        { class: "scroller", tabindex: 0, role: "region", "aria-label": "Preview" },
        table("The first rows", preview, [["Row", ({ row }) => whole(row), "number"], ...columns]),
      ),
    shownRows < rows && hint(`The first ${shownRows} of ${whole(rows)} rows.`),
    ignored.length > 0 &&
      hint(
        "Columns that are not read: ",
        ignored.map((each, n) => [n > 0 && ", ", name(each)]),
        ".",
      ),
  ];
}

/** @param {unknown} value @returns {string} */
function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(", ");
  return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}
