import { _, pageLanguage } from "../work/wording.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
];

/**
 * Shows the time left until `signal` aborts, and returns a function that sets it anew. It reads the clock, since timers
 * stall while a phone sleeps.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {() => void} onZero
 * @returns {(seconds?: number) => void}
 */
export function countDown(element, signal, onZero) {
  let end = 0;
  const show = () =>
    (element.textContent = _("%(time)s left", { time: roughly(Math.max(end - Date.now(), 0) / 1000) }));
  const timer = setInterval(() => {
    if (!end) return;
    show();
    if (Date.now() < end) return;
    end = 0;
    onZero();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return (seconds) => {
    end = seconds ? Date.now() + 1000 * seconds : 0;
    if (seconds) show();
    else element.textContent = "";
  };
}

/** @param {number} seconds */
function roughly(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return Math.floor(seconds / length).toLocaleString(pageLanguage, { style: "unit", unit, unitDisplay: "long" });
}
