// Graders' comments and corrections on earlier work, in a dialog that leaves the current sentence as it is.

import { byId, byTag, html, replaceContent } from "../dom.js";
import { inLanguage } from "../language.js";
import { showAlert } from "../work/messages.js";
import { _ } from "../work/wording.js";

/** @import { Feedback, View } from "portal" */
/** @import { Attributes } from "../dom.js" */
/** @import { WorkPage } from "../work/page.js" */

const button = byId("open-feedback");
const dialog = byTag(document, "dialog", "#feedback");

/** @param {WorkPage} page */
export function offerFeedback(page) {
  button.hidden = !page.view.feedback;
  button.textContent = _("Feedback (%(count)s)", { count: page.view.feedback });
  button.onclick = async () => {
    if (page.isBusy) return;
    try {
      const remarks = await page.ask("feedback", {});
      replaceContent(
        byTag(dialog, "div"),
        remarks.map((remark) => describe(remark, page.view)),
      );
      dialog.showModal();
    } catch (refusal) {
      if (!(refusal instanceof Error)) throw refusal;
      showAlert(refusal.message);
    }
  };
}

/** @param {Feedback} remark @param {View} view */
function describe({ source, text, acceptable, comment, correction }, view) {
  const inTarget = { ...inLanguage(view.target_language), translate: "no" };
  /** @type {[label: string, content: string | false | null, Attributes][]} */
  const parts = [
    [_("Original"), source, { ...inLanguage(view.source_language), translate: "no" }],
    [_("Your translation"), text, inTarget],
    [_("Correction"), correction, inTarget],
    [_("Comment"), comment, { dir: "auto" }],
    [_("Verdict"), acceptable !== null && (acceptable ? _("Accepted") : _("Rejected")), {}],
  ];
  const rows = parts
    .filter(([, content]) => content)
    .map(([label, content, attributes]) => [html("dt", {}, label), html("dd", attributes, content)]);
  return html("dl", { class: "about" }, rows);
}
