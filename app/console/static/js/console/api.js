// The console has no routes of its own: it calls the public API with the key that was typed in.

import { html } from "../dom.js";
import { send } from "../http.js";
import { onServer, queryString } from "./addresses.js";

/** @import { Call } from "api" */
/** @import { Query } from "./addresses.js" */
/** @import { Body, Parameters, Reply, Route } from "./routes.js" */

/**
 * The `Idempotency-Key` of each write that got no answer. Sent again, it does not spend twice.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/** A route's parameters fill the gaps in its path, and the rest make its query. */
export class Api {
  #key;
  #project;

  /** @param {string} key @param {string} [project] */
  constructor(key, project) {
    this.#key = key;
    this.#project = project;
  }

  /** @param {string} project */
  in(project) {
    return new Api(this.#key, project);
  }

  /**
   * @template {Route<"get">} R
   * @param {R} route
   * @param {Parameters<"get", R>} [parameters]
   * @returns {Promise<Reply<"get", R>>}
   */
  get(route, parameters) {
    return send(this.#address(route, parameters), this.#key, {}, readJson);
  }

  /**
   * @template {"post" | "put" | "patch" | "delete"} M
   * @template {Route<M>} R
   * @param {M} method
   * @param {R} route
   * @param {Parameters<M, R>} parameters
   * @param {Body<M, R>} [body]
   * @returns {Promise<Reply<M, R>>}
   */
  send(method, route, parameters, body) {
    return this.#write(method.toUpperCase(), this.#address(route, parameters), JSON.stringify(body));
  }

  /**
   * @template {Route<"post">} R
   * @param {R} route
   * @param {Parameters<"post", R>} parameters
   * @param {ArrayBuffer} body
   * @returns {Promise<Reply<"post", R>>}
   */
  upload(route, parameters, body) {
    const headers = { "Content-Type": "application/octet-stream" };
    return send(this.#address(route, parameters), this.#key, { method: "POST", headers, body }, readJson);
  }

  /**
   * Saves the reply as a file. A link cannot, since it would have to carry the key.
   * @template {Route<"get">} R
   * @param {R} route
   * @param {Parameters<"get", R>} parameters
   * @param {string} [filename] For a reply that names none.
   */
  async download(route, parameters, filename) {
    const [disposition, file] = await send(this.#address(route, parameters), this.#key, {}, async (reply) => {
      return /** @type {const} */ ([reply.headers.get("Content-Disposition"), await reply.blob()]);
    });
    const named = disposition?.split("filename*=UTF-8''")[1];
    // With no type of its own, a user's file cannot be opened as a page of this site.
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    html("a", { href, download: named ? decodeURIComponent(named) : filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Sends the requests of a remedy, and returns the last reply. @param {Call[]} calls */
  async carryOut(calls) {
    let reply;
    for (const { method, path, body } of calls) reply = await this.#write(method, onServer(path), JSON.stringify(body));
    return reply;
  }

  /** @param {string} method @param {string} url @param {string} [body] */
  async #write(method, url, body) {
    const request = [method, url, body].join(" ");
    const key = unanswered.get(request) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    unanswered.set(request, key);
    const reply = await send(url, this.#key, { method, body, headers: { "Idempotency-Key": key } }, readJson);
    unanswered.delete(request);
    return reply;
  }

  /** @param {string} route @param {unknown} parameters */
  #address(route, parameters) {
    /** @type {Query} */
    const left = { ...Object(parameters) };
    const template = route.startsWith("/v1") ? route : `/v1/projects/{project}${route}`;
    const path = template.replace(/{(\w+)}/g, (_, name) => {
      const value = name === "project" ? (left.project ?? this.#project) : left[name];
      delete left[name];
      return encodeURIComponent(String(value));
    });
    return onServer(path) + queryString(left);
  }
}

/** @param {Response} reply */
function readJson(reply) {
  return reply.status === 204 ? Promise.resolve() : reply.json();
}
