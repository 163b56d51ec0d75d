// Words that can be marked by a tap or from the keyboard.

import { html } from "../dom.js";

/**
 * A span, since a button would be laid out as one block, out of order in text of mixed direction.
 * @param {string} word
 */
export function wordBox(word) {
  return html("span", { class: "word", role: "checkbox", tabindex: -1 }, word);
}

/**
 * Calls `onChange` with the marked words, now and at every change. A word is marked wherever it occurs.
 * @param {HTMLElement} container
 * @param {string[]} alreadyMarked
 * @param {(marked: string[]) => void} onChange
 */
export function pickWords(container, alreadyMarked, onChange) {
  const boxes = [...container.querySelectorAll("span")];
  const marked = new Set(alreadyMarked.map(keyOf));

  function update() {
    const spellings = new Map();
    for (const box of boxes) {
      const key = keyOf(box.textContent);
      box.setAttribute("aria-checked", String(marked.has(key)));
      if (marked.has(key)) spellings.set(key, box.textContent);
    }
    onChange([...spellings.values()]);
  }

  /** @param {HTMLElement} box */
  function toggle(box) {
    if (container.closest("[aria-busy=true]")) return;
    const key = keyOf(box.textContent);
    if (!marked.delete(key)) marked.add(key);
    update();
  }

  boxes.forEach((box, place) => {
    box.onclick = () => toggle(box);
    // The words are one tab stop, so that the button is not forty presses away.
    box.onfocus = () => {
      for (const each of boxes) each.tabIndex = each === box ? 0 : -1;
    };
    box.onkeydown = (event) => {
      const target = destinations(container, place, boxes.length)[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (target !== undefined) boxes[target]?.focus();
      else if (event.key === " ") toggle(box);
      else if (event.key === "Enter") box.closest("form")?.requestSubmit();
      else return;
      event.preventDefault();
    };
  });
  if (boxes.length) boxes[0].tabIndex = 0;
  update();
}

/**
 * @param {HTMLElement} container
 * @param {number} place
 * @param {number} count
 * @returns {Partial<Record<string, number>>} By key.
 */
function destinations(container, place, count) {
  const style = getComputedStyle(container);
  const rightwards = style.direction === "rtl" ? -1 : 1;
  const columns = style.gridTemplateColumns.split(" ").length;
  return {
    ArrowRight: place + rightwards,
    ArrowLeft: place - rightwards,
    ArrowDown: place + columns,
    ArrowUp: place - columns,
    Home: 0,
    End: count - 1,
  };
}

/** @param {string} word */
function keyOf(word) {
  return word.toLowerCase().normalize();
}
