// Languages and currencies, by the names that the browser has for them.

import { html } from "../../dom.js";
import { languageName } from "../../language.js";
import { selectField, suggestingField } from "../ui/fields.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const VARIETIES = [
  "en-GB",
  "en-US",
  "es-419",
  "fil",
  "fr-CA",
  "pt-BR",
  "pt-PT",
  "sr-Latn",
  "yue",
  "zh-Hans",
  "zh-Hant",
];
const USUAL_CURRENCIES = ["EUR", "GBP", "USD"];

/** It takes a language's name, or else its tag. @param {string} label @param {string} name */
export function languageField(label, name) {
  const twoLetters = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const tags = [...twoLetters, ...VARIETIES].filter(
    (tag) => languageName(tag) !== tag && Intl.getCanonicalLocales(tag)[0] === tag,
  );
  const element = suggestingField(label, tags.map(languageName).sort(), {
    name,
    required: true,
    hint: "Such as German, or a code such as pt-BR or deu_Latn.",
  });
  /** Its name in English, or in itself. @param {string} tag */
  const namesOf = (tag) => [languageName(tag), new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag];
  const read = () =>
    tags.find((tag) => namesOf(tag).some((name) => name.toLowerCase() === element.read()?.toLowerCase())) ??
    element.read() ??
    "";
  return Object.assign(html("div", { class: "field" }, element), { read });
}

/** @param {string | null} chosen @param {string} hint */
export function currencyField(chosen, hint) {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  const codes = [...USUAL_CURRENCIES, ...(chosen ? [chosen] : []), ...Intl.supportedValuesOf("currency")];
  const choices = Object.fromEntries([
    ["", "None: count in points"],
    ...codes.map((code) => [code, `${code} · ${names.of(code)}`]),
  ]);
  return selectField("Currency", choices, chosen, { name: "currency", hint });
}
