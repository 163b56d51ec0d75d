import { html, replaceContent } from "../dom.js";
import { _ } from "./wording.js";

/** @import { Finding } from "portal" */

const SEVERITIES = { error: _("Error"), warning: _("Warning") };

/**
 * Leaves the list alone if nothing has changed, so that a screen reader does not read it again.
 * @param {HTMLElement} list
 * @param {Finding[]} findings
 */
export function showFindings(list, findings) {
  const rows = findings.map(({ severity, detail }) =>
    html(
      "li",
      { "data-severity": severity },
      html("b", { class: "badge" }, SEVERITIES[severity]),
      html("span", {}, detail),
    ),
  );
  if (rows.map((row) => row.textContent).join("") !== list.textContent) replaceContent(list, rows);
}
