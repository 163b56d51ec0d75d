const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Aran", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"];

/**
 * The attributes of an element that holds text in this language. `dir="auto"` would go by the first letter alone.
 * @param {string} tag
 */
export function inLanguage(tag) {
  const script = parse(tag)?.maximize().script;
  const direction = RIGHT_TO_LEFT_SCRIPTS.includes(script ?? "") ? "rtl" : "ltr";
  return { lang: tag, dir: script ? direction : "auto" };
}

/** @param {string} tag */
export function languageName(tag) {
  return (parse(tag) && new Intl.DisplayNames(document.documentElement.lang, { type: "language" }).of(tag)) ?? tag;
}

/** Browsers refuse some valid tags, such as `zh-yue`. @param {string} tag */
function parse(tag) {
  try {
    return new Intl.Locale(tag);
  } catch {
    return null;
  }
}
