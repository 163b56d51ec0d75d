const UNITS = [["day", 86_400], ["hour", 3_600], ["minute", 60]];

/** Shows the time left until `signal` aborts. It reads the clock, since timers stall while a phone sleeps. */
export function countDown(element, seconds, signal, onZero) {
  const end = Date.now() + 1000 * seconds;
  const show = () => (element.textContent = `${roughly(Math.max(end - Date.now(), 0) / 1000)} left`);
  const timer = setInterval(() => {
    show();
    if (Date.now() < end) return;
    clearInterval(timer);
    onZero();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  show();
}

function roughly(seconds) {
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["second", 1];
  return Math.floor(seconds / length).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}
