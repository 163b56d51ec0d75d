/** @import { Fault } from "api" */

const UNREACHABLE = "the server could not be reached. Check your connection, and try again.";

export class Refusal extends Error {
  /**
   * @param {string} detail
   * @param {number} [status] Undefined if no answer came from Dragoman itself.
   * @param {number} retryAfter In seconds.
   * @param {Fault[]} faults
   */
  constructor(detail, status, retryAfter = 0, faults = []) {
    super(detail.charAt(0).toUpperCase() + detail.slice(1));
    this.status = status;
    this.retryAfter = retryAfter;
    this.faults = faults;
  }
}

/**
 * A POST if there is a body, or else a GET. `signal` gives it up.
 * @param {string | URL} url
 * @param {string} secret
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export function request(url, secret, body, signal) {
  return send(url, secret, { method: body ? "POST" : "GET", body: JSON.stringify(body), signal }, (reply) =>
    reply.json(),
  );
}

/**
 * What `read` makes of a successful reply. Anything else throws a Refusal.
 * @template T
 * @param {string | URL} url
 * @param {string} secret
 * @param {RequestInit & { headers?: Record<string, string> }} options
 * @param {(reply: Response) => Promise<T>} read
 */
export async function send(url, secret, options, read) {
  const headers = {
    Authorization: `Bearer ${secret}`,
    "Content-Type": "application/json",
    "Accept-Language": document.documentElement.lang,
    ...options.headers,
  };
  let reply, problem;
  try {
    reply = await fetch(url, { ...options, headers, cache: "no-store" });
    if (reply.ok) return await read(reply);
    problem = await reply.json();
  } catch {
    throw new Refusal(UNREACHABLE);
  }
  const retryAfter = Number(reply.headers.get("Retry-After")) || 0;
  throw new Refusal(problem.detail ?? `the server answered ${reply.status}`, reply.status, retryAfter, problem.errors);
}
