// The requester's own verdict on a translation: a grade that overrules the graders'.

import { html } from "../../dom.js";
import { inLanguage } from "../../language.js";
import { longTextField } from "../ui/fields.js";
import { ask } from "../ui/forms.js";
import { actions, button, hint } from "../ui/widgets.js";

/** @import { GradeItem, GraderItem, ReviewedTranslation, SentenceWork } from "api" */
/** @import { Workspace } from "../workspace.js" */

/** No one who joins by an invitation can have this id, since theirs hold no space. */
export const REQUESTER = "the requester";
/**
 * No order is to wait for them as for one of its graders, and to overrule graders is not to be careless.
 * @type {GraderItem}
 */
const AS_A_GRADER = { id: REQUESTER, active: false, cleared_flags: ["unreliable"] };

/**
 * @param {Workspace} workspace
 * @param {SentenceWork} work
 * @param {ReviewedTranslation} translation
 * @param {(news: string) => Promise<void>} onChange
 */
export function decisionButtons(workspace, work, translation, onChange) {
  const { api } = workspace;
  const key = { translator: translation.translator, sentence: work.sentence, grader: REQUESTER };
  const own = translation.grades.find(({ grader }) => grader === REQUESTER);

  const forget = () => api.send("delete", "/grades/{translator}/{sentence}/{grader}", key);

  /** @param {Partial<GradeItem>} verdict */
  async function decide(verdict) {
    await api.send("post", "/graders", {}, { items: [AS_A_GRADER] });
    // The latest acceptance is delivered, and sending the same grade again would not make it that.
    if (own?.acceptable && verdict.acceptable && !translation.delivered) await forget();
    await api.send(
      "post",
      "/grades",
      {},
      { items: [{ ...key, overrules: true, comment: null, correction: null, ...verdict }] },
    );
  }
  async function accept() {
    await decide({ acceptable: true, correction: translation.correction });
    await onChange("Accepted.");
  }
  async function reject() {
    const comment = longTextField("Comment for the translator", null, { name: "comment", rows: 2 });
    const text = html(
      "p",
      {},
      "This overrules the graders. The translator stays paid, and the order may buy another translation.",
    );
    const action = () => decide({ acceptable: false, comment: comment.read() });
    if (await ask("Reject this translation?", [text, comment], { label: "Reject", action, isDangerous: true }))
      await onChange("Rejected.");
  }
  async function correct() {
    const language = inLanguage(workspace.project.target_language);
    const text = longTextField("Corrected translation", translation.correction ?? translation.text, {
      name: "correction",
      required: true,
      ...language,
    });
    const content = [
      workspace.inSource(work.source),
      text,
      hint("Your text goes into the file, whatever the graders have said."),
    ];
    const action = () => decide({ acceptable: true, correction: text.read() });
    if (await ask("Correct this translation", content, { label: "Accept as corrected", action }))
      await onChange("Corrected.");
  }
  async function takeBack() {
    const text = html(
      "p",
      {},
      "Your verdict and any correction are deleted. The graders decide again, and the order may buy another translation.",
    );
    if (await ask("Take back your decision?", text, { label: "Take back", action: forget, isDangerous: true }))
      await onChange("Taken back.");
  }

  const stands = translation.delivered && work.status === "accepted";
  return actions(
    !stands && button("Accept", accept, "small"),
    own?.acceptable !== false && button("Reject", reject, "small"),
    button("Correct", correct, "small"),
    own && button("Take back", takeBack, "small"),
  );
}
