const MISSING = "–";

function formatter(options) {
  const format = new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  return (value) => (value === null || value === undefined ? MISSING : format.format(value).replace("-", "−"));
}

export const whole = formatter({ maximumFractionDigits: 0 });
export const decimal = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const percent = formatter({ style: "percent" });
export const finePercent = formatter({ style: "percent", minimumFractionDigits: 1 });

export function range(interval, format) {
  return interval ? `${format(interval.low)} to ${format(interval.high)}` : MISSING;
}

export function pValue(p) {
  return formatter({ maximumSignificantDigits: 2, notation: p > 0 && p < 0.001 ? "scientific" : "standard" })(p);
}

export function moment(time) {
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}
