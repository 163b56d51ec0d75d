// What the tab keeps: the key, and the addresses of new invitations, which the API shows only once.

import { Memory } from "../memory.js";

export const memory = new Memory("sessionStorage", "report");

export function forgetAll() {
  memory.forget("key");
  memory.forget("invitations");
}

/** @param {{ id: string, path: string }} invitation */
export function keepAddress({ id, path }) {
  memory.keep("invitations", { ...memory.recall("invitations"), [id]: path });
}

/** @param {string} id @returns {string | undefined} */
export function keptPath(id) {
  return memory.recall("invitations")?.[id];
}
