// The second half of a double tap, double click or bouncing key would answer the next screen unseen.

const POINTER_MS = 500;
const KEY_MS = 300;

/** @type {string | undefined} */
let lastPress;
/** @type {{ key?: string, until: number }} */
let ignored = { until: 0 };
let timer = 0;

addEventListener("pointerdown", () => (lastPress = "pointer"), true);
addEventListener(
  "keydown",
  (event) => {
    if (event.code === ignored.key && (event.repeat || Date.now() < ignored.until)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      lastPress = event.code;
      ignored = { until: 0 };
    }
  },
  true,
);

/** For a moment, ignores a repeat of the press that has just led to an action. */
export function ignoreSecondPress() {
  if (lastPress !== "pointer") {
    ignored = { key: lastPress, until: Date.now() + KEY_MS };
    return;
  }
  document.body.classList.add("just-pressed");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("just-pressed"), POINTER_MS);
}
