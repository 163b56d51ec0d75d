// Builds elements. A string among the children always becomes text, never markup.

/**
 * Lists may be nested. `false`, `null` and `undefined` are left out.
 * @typedef {Node | string | false | null | undefined | readonly unknown[]} Content
 */
/**
 * A function, under a name such as `onclick`, becomes a listener.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Content[]} children
 */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Attributes} attributes @param {Content[]} children */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Content[]} children
 */
export function replaceContent(element, ...children) {
  element.replaceChildren();
  return appendContent(element, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Content} content
 */
export function appendContent(element, content) {
  if (Array.isArray(content)) for (const child of content) appendContent(element, child);
  else if (isPresent(content)) element.append(/** @type {Node | string} */ (content));
  return element;
}

/** An element that the page's template is known to have. @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Likewise by its tag, which gives it its type. `which` is the rest of the selector.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} within
 * @param {Tag} tag
 */
export function byTag(within, tag, which = "") {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (within.querySelector(tag + which));
}

/**
 * The text in pieces, with each span as `render` makes it. A span's offsets are code points, as the server counts.
 * @template {{ start: number, end: number }} Span
 * @param {string} text
 * @param {readonly Span[]} spans
 * @param {(piece: string, span: Span) => Content} render
 */
export function withSpans(text, spans, render) {
  const characters = Array.from(text);
  /** @param {number} start @param {number} [end] */
  const between = (start, end) => characters.slice(start, end).join("");
  const pieces = spans.flatMap((span, n) => [
    between(spans[n - 1]?.end ?? 0, span.start),
    render(between(span.start, span.end), span),
  ]);
  return [...pieces, between(spans.at(-1)?.end ?? 0)];
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Content[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (isPresent(value)) element.setAttribute(name, String(value));
  }
  return appendContent(element, children);
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}
