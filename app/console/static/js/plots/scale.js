/** @typedef {((value: number) => number) & { ticks: number[], band?: number }} Scale */

/**
 * Maps values to pixels. Its ends are the round numbers that enclose `values`, with a tick about every `spacing`.
 * @param {number[]} values
 * @param {[number, number]} pixels
 * @param {number} spacing
 * @returns {Scale}
 */
export function linearScale(values, [from, to], spacing) {
  let low = values.reduce((a, b) => Math.min(a, b));
  let high = values.reduce((a, b) => Math.max(a, b));
  if (low === high) [low, high] = [low === 0 ? 0 : low - 1, high + 1];
  const roughStep = (high - low) / Math.max(Math.abs(to - from) / spacing, 2);
  const step = roundUp(roughStep);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  /** @param {number} value */
  const scale = (value) => from + ((value / step - first) / (last - first)) * (to - from);
  return Object.assign(scale, { ticks: Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step) });
}

/**
 * Gives each of `count` categories an equal band, and maps its number to the middle of that.
 * @param {number} count
 * @param {[number, number]} pixels
 */
export function bandScale(count, [from, to]) {
  const band = (to - from) / count;
  /** @param {number} n */
  const scale = (n) => from + (n + 0.5) * band;
  return Object.assign(scale, { band, ticks: Array.from({ length: count }, (_, n) => n) });
}

/** @param {number} step */
function roundUp(step) {
  const magnitude = 10 ** Math.floor(Math.log10(step));
  return magnitude * ([1, 2, 5].find((multiple) => multiple * magnitude >= step) ?? 10);
}
