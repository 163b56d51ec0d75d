// Labelled controls. Each is an element whose `read` gives its value as the API takes it.

import { html } from "../../dom.js";
import { button } from "./widgets.js";

/** @import { Project } from "api" */
/** @import { Attributes, Content } from "../../dom.js" */
/**
 * `name` is the API's for the field, so that a refusal can point to it. The rest are the control's attributes.
 * @typedef {Attributes & { name?: string, hint?: string }} Options
 */

let count = 0;

/** @param {string} label @param {Options} options */
export function textField(label, { hint, ...attributes } = {}) {
  const input = html("input", { autocomplete: "off", ...attributes });
  return field(label, input, hint, () => input.value.trim() || null);
}

/** A text field that suggests values. @param {string} label @param {string[]} values @param {Options} options */
export function suggestingField(label, values, options) {
  const list = html(
    "datalist",
    { id: newId() },
    values.map((value) => html("option", { value })),
  );
  const element = textField(label, { list: list.id, ...options });
  element.append(list);
  return element;
}

/** @param {string} label @param {string | null} value @param {Options} options */
export function longTextField(label, value, { hint, ...attributes } = {}) {
  const area = html("textarea", { rows: 4, dir: "auto", ...attributes }, value);
  return field(label, area, hint, () => (area.value.trim() ? area.value : null));
}

/**
 * It takes a decimal point or comma. A browser's own number field drops the one that its language does not use, and so
 * reads 0,10 as 10.
 * @param {string} label
 * @param {number | null} value The API's, which is the one shown times `scale`.
 * @param {Options & { min?: number, max?: number, decimals?: number }} options
 */
export function numberField(
  label,
  value,
  { hint, min = 0, max = Infinity, decimals = 0, ...attributes } = {},
  scale = 1,
) {
  const shown = value === null ? null : (value / scale).toFixed(decimals).replace(/\.0*$/, "");
  const input = html("input", {
    inputmode: decimals ? "decimal" : "numeric",
    autocomplete: "off",
    value: shown,
    ...attributes,
  });
  const shape = new RegExp(decimals ? `^(\\d+|\\d*[.,]\\d{1,${decimals}})$` : "^\\d+$");
  const typed = () => Number(input.value.replace(",", "."));
  input.oninput = () => {
    const isFit = !input.value || (shape.test(input.value.trim()) && min <= typed() && typed() <= max);
    const kind = decimals ? `a number with at most ${decimals} decimals` : "a whole number";
    input.setCustomValidity(isFit ? "" : `Type ${kind}, from ${min}${max < Infinity ? ` to ${max}` : ""}.`);
  };
  return field(label, input, hint, () => (input.value ? Number((typed() * scale).toPrecision(15)) : null));
}

/** @param {string} label @param {number | null} share @param {Options} options */
export function percentField(label, share, options) {
  return numberField(`${label}, in %`, share, { max: 100, decimals: 1, ...options }, 0.01);
}

/** Typed in the currency's main unit. @param {Project} project @param {string} label @param {number | null} amount @param {Options} options */
export function moneyField({ currency, currency_decimals: decimals }, label, amount, options) {
  return numberField(`${label} (${currency ?? "points"})`, amount, { decimals, ...options }, 10 ** decimals);
}

/**
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices Their labels.
 * @param {string | null | undefined} chosen
 * @param {Options} options
 */
export function selectField(label, choices, chosen, { hint, ...attributes } = {}) {
  const items = Object.entries(choices).map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  const select = html("select", attributes, items);
  return field(label, select, hint, () => /** @type {Value} */ (select.value));
}

/** @param {Content} label @param {boolean} checked @param {Options} options */
export function checkField(label, checked, { hint, ...attributes } = {}) {
  const input = html("input", { type: "checkbox", checked, ...attributes });
  const text = html("span", {}, label, hint && html("span", { class: "hint" }, " ", hint));
  return Object.assign(html("label", { class: "choice" }, input, text), { read: () => input.checked });
}

/**
 * The first is chosen at the start.
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, { label: string, hint: string }>} choices
 */
export function radioField(legend, choices) {
  const [name, values] = [newId(), /** @type {Value[]} */ (Object.keys(choices))];
  const radios = values.map((value, n) =>
    checkField(choices[value].label, !n, { type: "radio", name, hint: choices[value].hint }),
  );
  return Object.assign(group(legend, radios), { read: () => values[radios.findIndex((radio) => radio.read())] });
}

/** A value to take away. @param {string} label @param {string} value */
export function copyField(label, value) {
  const element = textField(label, { readonly: true, value });
  element.control.onfocus = () => element.control.select();
  async function copy() {
    element.control.select();
    try {
      await navigator.clipboard.writeText(value);
      copying.textContent = "Copied";
    } catch {
      // A browser offers the clipboard only to secure pages.
      copying.textContent = "Selected: now copy it";
    }
  }
  const copying = button("Copy", copy);
  return html("div", { class: "beside" }, element, copying);
}

/** @param {string} legend @param {Content[]} fields */
export function group(legend, ...fields) {
  return html("fieldset", {}, html("legend", {}, legend), fields);
}

/** Fields side by side, where there is room. @param {Content[]} fields */
export function row(...fields) {
  return html("div", { class: "fields" }, fields);
}

/**
 * @template Value
 * @template {HTMLElement} Control
 * @param {string} label
 * @param {Control} control
 * @param {string | undefined} hint
 * @param {() => Value} read
 */
export function field(label, control, hint, read) {
  control.id = newId();
  const help = hint && html("p", { class: "hint", id: newId() }, hint);
  if (help) control.setAttribute("aria-describedby", help.id);
  const element = html("div", { class: "field" }, html("label", { for: control.id }, label), control, help);
  return Object.assign(element, { read, control });
}

function newId() {
  count += 1;
  return `field-${count}`;
}
