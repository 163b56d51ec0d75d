import { Memory } from "../memory.js";

/** What the tab keeps: the `key`, and any `instructions` that are not yet saved. */
export const memory = new Memory("sessionStorage", "report");

export function forgetAll() {
  memory.forget("key");
  memory.forget("instructions");
}
