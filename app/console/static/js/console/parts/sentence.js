// One sentence with its translations, their findings, chances, grades and corrections.

import { html, replaceContent, withSpans } from "../../dom.js";
import { capitalised, percent, whole } from "../ui/format.js";
import { PAGE, paged } from "../ui/lists.js";
import { announce } from "../ui/news.js";
import { badge, bullets, disclosure, hint, lazyDisclosure, name, standing } from "../ui/widgets.js";
import { decisionButtons, REQUESTER } from "./decisions.js";
import { statusBadge } from "./progress.js";

/** @import { Grade, ReviewedTranslation, SentenceWork } from "api" */
/** @import { Workspace } from "../workspace.js" */

/**
 * After a decision only this sentence is loaded again, so the list keeps its place.
 * @param {Workspace} workspace
 * @param {SentenceWork} first
 * @param {{ translator?: string, grader?: string }} whose
 */
export function sentenceItem(workspace, first, { translator, grader }) {
  const [{ api }, { sentence }] = [workspace, first];
  const element = html("article", { class: "item sentence", tabindex: -1 });

  /** @param {string} news */
  async function reload(news) {
    const wasOpen = element.querySelector(".translation + details")?.hasAttribute("open");
    const [work] = (await api.get("/work", { sentence, translator, grader })).items;
    if (work) draw(work);
    element.querySelector(".translation + details")?.toggleAttribute("open", Boolean(wasOpen));
    element.focus({ preventScroll: true });
    announce(news);
  }
  /** @param {SentenceWork} work */
  function draw(work) {
    /** @param {ReviewedTranslation} translation */
    const drawn = (translation) =>
      html(
        "div",
        { class: "translation" },
        translationParts(workspace, translation, work),
        workspace.canWrite && decisionButtons(workspace, work, translation, reload),
      );
    /** @param {string} [cursor] */
    const loadOthers = async (cursor) => {
      const page = await api.get("/work/{sentence}/translations", { sentence, limit: PAGE, cursor });
      return {
        ...page,
        items: page.items.filter((each) => each.translator !== work.shown?.translator),
        total: page.total - 1,
      };
    };
    const others = work.translations - 1;
    replaceContent(
      element,
      html(
        "div",
        { class: "source" },
        workspace.inSource(work.source),
        work.context && hint(name(work.context)),
        html("p", {}, statusBadge(work.status)),
      ),
      html(
        "div",
        {},
        work.shown ? drawn(work.shown) : hint("No translation yet."),
        others > 0 &&
          lazyDisclosure(others > 1 ? `${whole(others)} other translations` : "1 other translation", () =>
            paged(loadOthers, drawn, null),
          ),
      ),
    );
  }
  draw(first);
  return element;
}

/** @param {Workspace} workspace @param {ReviewedTranslation} translation @param {SentenceWork} work */
function translationParts(workspace, translation, work) {
  const { text, correction, verdict, delivered, findings, grades, probability, reasons } = translation;
  const spans = grades.find(({ errors }) => errors?.length)?.errors ?? [];
  const apart = spans
    .toSorted((a, b) => a.start - b.start)
    .filter((span, n, all) => !n || span.start >= Math.max(...all.slice(0, n).map(({ end }) => end)));
  const marked = withSpans(text, apart, (piece, { severity, category }) =>
    html("mark", { class: severity, title: [severity, category].filter(Boolean).join(": ") }, piece),
  );
  return [
    correction
      ? [workspace.inTarget(correction), html("div", { class: "before" }, "Corrected from", workspace.inTarget(marked))]
      : workspace.inTarget(marked),
    html(
      "p",
      { class: "facts" },
      workspace.personLink("translator", translation.translator),
      standing({ flags: translation.translator_flags }),
      " ",
      delivered && badge("delivered", "good"),
      !delivered && (verdict === false ? badge("rejected", "danger") : work.text && badge("not used")),
    ),
    html(
      "div",
      { class: "facts" },
      disclosure(`${percent(probability)} chance that graders accept it`, bullets(reasons.map(capitalised))),
    ),
    html(
      "ul",
      { class: "facts" },
      findings.map(({ severity, detail }) =>
        html("li", {}, badge(severity, severity === "error" ? "danger" : "warning"), " ", capitalised(detail)),
      ),
      grades.map((grade) => html("li", {}, gradeParts(workspace, grade, translation))),
    ),
  ];
}

/** @param {Workspace} workspace @param {Grade} grade @param {ReviewedTranslation} translation */
function gradeParts(workspace, grade, translation) {
  const { grader, acceptable, score, fluency, adequacy, rating, errors, comment, correction } = grade;
  const accepts = acceptable ?? (score === null ? null : score >= workspace.project.accept_at);
  const marks = [
    score !== null && `score ${score} of 5`,
    fluency !== null && `fluency ${fluency}`,
    adequacy !== null && `adequacy ${adequacy}`,
    rating !== null && `rating ${whole(rating)} of 100`,
    ...(errors ?? []).map(({ severity, category }) => `a ${severity} error${category ? ` (${category})` : ""}`),
  ].filter(Boolean);
  const verb = accepts === null ? "rated it" : accepts ? "accepted" : "rejected";
  return [
    html("span", { class: "verdict", "data-accepts": String(accepts), "aria-hidden": "true" }),
    grader === REQUESTER ? "The requester" : workspace.personLink("grader", grader),
    translation.flagged_graders.includes(grader) && standing({ flags: ["unreliable"] }),
    ` ${verb}`,
    grade.overrules && ", overruling",
    marks.length > 0 && ` · ${marks.join(", ")}`,
    comment && [" · ", html("q", {}, name(comment))],
    correction &&
      (correction === translation.correction ? " · corrected it" : [" · proposed", workspace.inTarget(correction)]),
  ];
}
