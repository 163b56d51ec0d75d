// The scripts' share of the page's gettext catalog, which the server writes into it.

import { byId } from "../dom.js";

/** @type {Record<string, string>} */
const catalog = JSON.parse(byId("catalog").textContent);

export const pageLanguage = document.documentElement.lang;

/**
 * Returns the message in the page's language, with its `%(name)s` placeholders filled in.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function _(id, values = {}) {
  return (catalog[id] ?? id).replace(/%\((\w+)\)s/g, (_placeholder, name) => String(values[name]));
}
