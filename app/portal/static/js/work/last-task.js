// The task that a page last showed, so that the next one to open can ask what became of it.

import { Memory } from "../memory.js";
import { linkId } from "./page.js";

/** @import { Role, View } from "portal" */

/** @typedef {Partial<Record<"owner" | "link" | "assignment" | "draftKey" | "ticket" | "reviewKey", string>>} Task */

export class LastTask {
  #memories;

  /**
   * It is kept for the link, and for any new link in this role. The server ignores another person's.
   * @param {Role} role
   */
  constructor(role) {
    this.#memories = [linkId, role].map((name) => new Memory("localStorage", name));
  }

  /** @returns {Task} */
  recall() {
    return this.#memories[0].recall("task") ?? this.#memories[1].recall("task") ?? {};
  }

  /** @param {View} view @param {Task} task */
  keep(view, task) {
    for (const memory of this.#memories) memory.keep("task", { owner: view.storage_key, link: linkId, ...task });
  }

  /**
   * Whether what was typed for it may be shown, now that the page is this person's or, if its link is closed, nobody's.
   * @param {Task} task
   * @param {string | undefined} person
   */
  static isOwn({ owner, link }, person) {
    return link === linkId || owner === person;
  }
}
