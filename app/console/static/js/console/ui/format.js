/** @import { Interval } from "api" */

const MISSING = "–";

/** @param {Intl.NumberFormatOptions} options @returns {(value: number | null | undefined) => string} */
function formatter(options) {
  const format = new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  return (value) => (value === null || value === undefined ? MISSING : format.format(value).replace("-", "−"));
}

export const whole = formatter({ maximumFractionDigits: 0 });
export const decimal = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const percent = formatter({ style: "percent" });
export const finePercent = formatter({ style: "percent", minimumFractionDigits: 1 });

/** "1 sentence", or "1,200 sentences". @param {number} count @param {string} singular */
export function counted(count, singular, plural = `${singular}s`) {
  return `${whole(count)} ${count === 1 ? singular : plural}`;
}

/** @param {Interval | null | undefined} interval @param {(value: number) => string} format */
export function range(interval, format) {
  return interval ? `${format(interval.low)} to ${format(interval.high)}` : MISSING;
}

/** @param {number | null | undefined} p */
export function pValue(p) {
  return formatter({ maximumSignificantDigits: 2, notation: p && p < 0.001 ? "scientific" : "standard" })(p);
}

/** @param {string | Date} time */
export function moment(time) {
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name from the API, such as `machine_translation`, as words. @param {string} id */
export function spaced(id) {
  return id.replaceAll("_", " ");
}
