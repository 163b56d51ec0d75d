// The requester's instructions, and a sentence's neighbours, context, note, limits and glossary terms.

import { html, replaceContent, withSpans } from "../dom.js";
import { inLanguage } from "../language.js";
import { _, pageLanguage } from "./wording.js";

/** @import { Briefing, Constraints, Neighbour, Slots, TermUse, View } from "portal" */

/** The instructions that the person has folded away. New ones are shown open. @type {string | undefined} */
let folded;

/** @param {Briefing} briefing @param {Slots} slots @param {View} view */
export function showBriefing(briefing, { instructions, about, before, after }, view) {
  const text = briefing.instructions.join("\n\n");
  if (text) {
    instructions.append(...briefing.instructions.map(requesterText));
    instructions.open = text !== folded;
    instructions.ontoggle = () => (folded = instructions.open ? undefined : text);
  } else {
    instructions.remove();
  }
  if (!about) return;
  showNeighbours(before, briefing.neighbours?.before ?? [], view);
  showNeighbours(after, briefing.neighbours?.after ?? [], view);
  const terms = new Map(briefing.terms.map((term) => [term.source, term]));
  /** @type {[label: string, content: HTMLElement[]][]} */
  const parts = [
    [_("Context"), briefing.context ? [requesterText(briefing.context)] : []],
    [_("Note"), briefing.note ? [requesterText(briefing.note)] : []],
    [_("Limit"), describeLimits(briefing.constraints ?? {})],
    [_("Glossary"), [...terms.values()].map((term) => describeTerm(term, view))],
  ];
  const rows = parts
    .filter(([, content]) => content.length)
    .map(([label, content]) => [html("dt", {}, label), html("dd", {}, content)]);
  replaceContent(about, rows);
  about.hidden = !rows.length;
}

/**
 * The source, with its glossary terms and its tags and placeholders marked.
 * @param {string} text
 * @param {Briefing} briefing
 */
export function markedSource(text, { terms, codes }) {
  const isCode = new Set(codes.map((code) => code.text));
  const spans = [...terms, ...codes].sort((one, other) => one.start - other.start);
  return withSpans(text, spans, (span) =>
    isCode.has(span) ? html("code", { dir: "ltr" }, span) : html("mark", {}, span),
  );
}

/** @param {HTMLElement} list @param {Neighbour[]} neighbours @param {View} view */
function showNeighbours(list, neighbours, view) {
  /** @param {string} text @param {string} tag */
  const side = (text, tag) => html("span", { ...inLanguage(tag), translate: "no" }, text);
  /** @param {Neighbour} neighbour */
  const row = ({ source, translation }) =>
    html("li", {}, side(source, view.source_language), translation && side(translation, view.target_language));
  replaceContent(list, neighbours.map(row)).hidden = !neighbours.length;
}

/** @param {Partial<Constraints>} constraints */
function describeLimits({ max_length: characters, max_bytes: bytes, seconds }) {
  return [
    characters && _("Characters: at most %(limit)s", { limit: characters }),
    bytes && _("Bytes: at most %(limit)s", { limit: bytes }),
    seconds &&
      _("Seconds on screen: %(seconds)s", {
        seconds: seconds.toLocaleString(pageLanguage, { maximumFractionDigits: 1 }),
      }),
  ].flatMap((limit) => (limit ? [html("p", {}, limit)] : []));
}

/** @param {string} text */
function requesterText(text) {
  return html("p", { class: "requester-text", dir: "auto" }, text);
}

/** @param {TermUse} use @param {View} view */
function describeTerm({ source, targets, note }, view) {
  /** @param {string} text @param {string} tag */
  const term = (text, tag) => html("bdi", { ...inLanguage(tag), translate: "no" }, text);
  const choices = targets.map((target, n) => [n ? " / " : "", html("b", {}, term(target, view.target_language))]);
  return html("p", {}, term(source, view.source_language), " = ", choices, note && [" · ", html("bdi", {}, note)]);
}
