// A translation that has not been sent. The browser keeps it at each key, and the server at each pause.

import { Memory } from "../memory.js";

/** @import { View } from "portal" */

const PAUSE_MS = 1_500;
const LONGEST_WAIT_MS = 10_000;
const MOST_REMEMBERED = 10;

const memory = new Memory("localStorage", "drafts");

export class Draft {
  /** `key` is not the link's, so that a new link finds the draft. @param {string} key */
  constructor(key) {
    this.key = key;
  }

  /** @param {View} view @param {{ sentence: string, text: string }} step */
  static of({ storage_key: person }, { sentence, text }) {
    return new Draft([person, sentence, text].join("\n"));
  }

  /** @returns {string | undefined} */
  get text() {
    return memory.recall(this.key)?.text;
  }

  /** Whether this page alone has it. */
  get isAtRisk() {
    return memory.wouldLose(this.key) && !memory.recall(this.key).isOnServer;
  }

  /**
   * Returns the `text` to go on with. The server's copy is the newer unless it came from this browser, and any text of
   * this browser's that it pushes aside is returned as `other`.
   * @param {string | null} onServer
   */
  open(onServer) {
    const own = this.text;
    const isOwnNewer = own !== undefined && (onServer === null || this.sent.includes(onServer));
    const text = isOwnNewer ? own : (onServer ?? "");
    if (onServer !== null) this.noteSending(onServer);
    if (text) this.keep(text, text === onServer);
    return { text, other: own && !text.includes(own.trim()) ? own : null };
  }

  /** The earlier versions that the server has, or may have, as a draft or as the translation. @returns {string[]} */
  get sent() {
    return memory.recall(this.key)?.sent ?? [];
  }

  /** @param {string} text */
  keep(text, isOnServer = false) {
    memory.keep(this.key, { text, isOnServer, sent: this.sent });
  }

  /** @param {string} text */
  noteSending(text) {
    const sent = [...this.sent.filter((each) => each !== text), text].slice(-MOST_REMEMBERED);
    memory.keep(this.key, { text, isOnServer: false, sent });
  }

  forget() {
    memory.forget(this.key);
  }
}

/**
 * Calls `save` at a pause in the typing, now and then without one, and again while it resolves to false.
 * @param {HTMLTextAreaElement} field
 * @param {boolean} isUnsaved
 * @param {AbortSignal} leaving
 * @param {() => Promise<boolean>} save
 */
export function saveWhileTyping(field, isUnsaved, leaving, save) {
  let [pause, deadline, isSaving, isDue] = [0, 0, false, false];

  async function saveNow() {
    clearTimeout(pause);
    clearTimeout(deadline);
    deadline = 0;
    if (isSaving || !isDue || leaving.aborted) return;
    [isSaving, isDue] = [true, false];
    const isSaved = await save();
    isSaving = false;
    if (isDue) saveSoon();
    else if (!isSaved) [isDue, deadline] = [true, setTimeout(saveNow, LONGEST_WAIT_MS)];
  }

  function saveSoon() {
    isDue = true;
    clearTimeout(pause);
    pause = setTimeout(saveNow, PAUSE_MS);
    deadline ||= setTimeout(saveNow, LONGEST_WAIT_MS);
  }

  field.addEventListener("input", saveSoon);
  // A phone may never wake a page again once it is out of sight.
  document.addEventListener("visibilitychange", saveNow, { signal: leaving });
  if (isUnsaved) saveSoon();
}
