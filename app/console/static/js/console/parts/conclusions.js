import { html } from "../../dom.js";
import { prose } from "../ui/widgets.js";
import { remedyButtons } from "./remedies.js";

/** @import { Overview } from "api" */
/** @import { Content } from "../../dom.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {{ headline: string, details: string[] }} conclusion */
export function concluded({ headline, details }) {
  return [
    html("p", { class: "headline" }, headline),
    details.map((text) => html("p", { class: "detail" }, prose(text))),
  ];
}

/** @param {Workspace} workspace @param {Overview} overview */
export function conclusions(workspace, { quality, saving, more_grades: moreGrades }) {
  /** @param {string} question @param {Content[]} answer */
  const card = (question, ...answer) => html("section", { class: "card conclusion" }, html("h2", {}, question), answer);
  return html(
    "div",
    { class: "columns" },
    card("Can the text be trusted?", concluded(quality)),
    card("What was saved?", concluded(saving)),
    card("Would more grades help?", concluded(moreGrades), remedyButtons(workspace, moreGrades.remedies)),
  );
}
