// The requester's instructions, and a sentence's neighbours, context, note, limits and glossary terms.

import { html, replaceContent, withSpans } from "../dom.js";
import { inLanguage } from "../language.js";
import { _, pageLanguage } from "./wording.js";

/** The instructions that the person has folded away. New ones are shown open. */
let folded;

export function showBriefing({ briefing }, { instructions, about, before, after }, view) {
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
  const parts = [
    [_("Context"), briefing.context ? [requesterText(briefing.context)] : []],
    [_("Note"), briefing.note ? [requesterText(briefing.note)] : []],
    [_("Limit"), describeLimits(briefing.constraints ?? {})],
    [_("Glossary"), [...terms.values()].map((term) => describeTerm(term, view))],
  ].filter(([, content]) => content.length);
  replaceContent(about, parts.map(([label, content]) => [html("dt", {}, label), html("dd", {}, content)]));
  about.hidden = !parts.length;
}

/** The source, with its glossary terms and its tags and placeholders marked. */
export function markedSource(text, { terms, codes }) {
  const isCode = new Set(codes.map((code) => code.text));
  const spans = [...terms, ...codes].sort((one, other) => one.start - other.start);
  return withSpans(text, spans, (span) => (isCode.has(span) ? html("code", { dir: "ltr" }, span) : html("mark", {}, span)));
}

function showNeighbours(list, neighbours, view) {
  const side = (text, tag) => html("span", { ...inLanguage(tag), translate: "no" }, text);
  const row = ({ source, translation }) =>
    html("li", {}, side(source, view.source_language), translation && side(translation, view.target_language));
  replaceContent(list, neighbours.map(row)).hidden = !neighbours.length;
}

function describeLimits({ max_length: characters, max_bytes: bytes, seconds }) {
  return [
    characters && _("Characters: at most %(limit)s", { limit: characters }),
    bytes && _("Bytes: at most %(limit)s", { limit: bytes }),
    seconds && _("Seconds on screen: %(seconds)s", { seconds: seconds.toLocaleString(pageLanguage, { maximumFractionDigits: 1 }) }),
  ].flatMap((limit) => (limit ? [html("p", {}, limit)] : []));
}

function requesterText(text) {
  return html("p", { class: "requester-text", dir: "auto" }, text);
}

function describeTerm({ source, targets, note }, view) {
  const term = (text, tag) => html("bdi", { ...inLanguage(tag), translate: "no" }, text);
  const choices = targets.map((target, n) => [n ? " / " : "", html("b", {}, term(target, view.target_language))]);
  return html("p", {}, term(source, view.source_language), " = ", choices, note && [" · ", html("bdi", {}, note)]);
}
