// Calls the server. Each call may be repeated, since the server goes by what is stored and does nothing twice.

import { Refusal, request } from "../http.js";
import { _ } from "./wording.js";

/** @import { Action, Role } from "portal" */

const PAGES = new URL("../../../", import.meta.url);
/** One for each attempt. They grow, so that a connection which is merely slow gets through. */
const TIME_LIMITS_MS = [10_000, 20_000, 30_000];
const PAUSE_MS = 400;
/** A server that says when to come back is asked so often, with pauses that double up to the longest. */
const BUSY_ATTEMPTS = 12;
const LONGEST_PAUSE_MS = 20_000;

export class Connection {
  #role;
  #token;

  /** @param {Role} role @param {string} token */
  constructor(role, token) {
    this.#role = role;
    this.#token = token;
  }

  /**
   * Tries again after a failure that may pass, and first gives `onRetry` the refusal.
   * @param {Action} action
   * @param {object} body
   * @param {(refusal: Refusal) => void} onRetry
   */
  async ask(action, body, onRetry) {
    let [failed, turnedAway] = [0, 0];
    for (;;) {
      try {
        return await this.askOnce(action, body, TIME_LIMITS_MS[failed]);
      } catch (refusal) {
        if (!(refusal instanceof Refusal && mayPass(refusal))) throw refusal;
        if (isBusy(refusal) ? ++turnedAway === BUSY_ATTEMPTS : ++failed === TIME_LIMITS_MS.length) throw refusal;
        onRetry(refusal);
        // At random, so that a crowd which was turned away together does not return together.
        const spread = Math.min(PAUSE_MS * 2 ** (failed + turnedAway), LONGEST_PAUSE_MS);
        await pause(1000 * refusal.retryAfter + spread * Math.random());
      }
    }
  }

  /** @param {Action} action @param {object} body */
  async askOnce(action, body, limit = TIME_LIMITS_MS[0]) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), limit);
    try {
      return await request(new URL(`${this.#role}/${action}`, PAGES), this.#token, body, patience.signal);
    } catch (refusal) {
      const { status, retryAfter } = /** @type {Refusal} */ (refusal);
      if (status !== undefined && status < 500) throw refusal;
      const detail = isBusy(/** @type {Refusal} */ (refusal))
        ? _("The server is busy. Please try again in a few minutes.")
        : _("The server could not be reached. Check your connection, and try again.");
      throw new Refusal(detail, status, retryAfter);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** @param {Refusal} refusal */
export function isBusy({ status, retryAfter }) {
  return status === 503 && retryAfter > 0;
}

/** @param {Refusal} refusal */
function mayPass({ status }) {
  return status === undefined || status === 429 || status >= 500;
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
