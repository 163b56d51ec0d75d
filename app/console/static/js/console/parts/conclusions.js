import { html } from "../../dom.js";
import { prose } from "../ui/widgets.js";

/** @import { Overview } from "api" */

/** @param {{ headline: string, details: string[] }} conclusion */
export function concluded({ headline, details }) {
  return [
    html("p", { class: "headline" }, headline),
    details.map((text) => html("p", { class: "detail" }, prose(text))),
  ];
}

/** @param {Overview} overview */
export function conclusions({ quality, saving, more_grades: moreGrades }) {
  const answers = {
    "Can the text be trusted?": quality,
    "What was saved?": saving,
    "Would more grades help?": moreGrades,
  };
  const cards = Object.entries(answers).map(([question, answer]) =>
    html("section", { class: "card conclusion" }, html("h2", {}, question), concluded(answer)),
  );
  return html("div", { class: "columns" }, cards);
}
