// The report has no routes of its own: it reads the public API with the key that was typed in.

import { request } from "../http.js";

export const LARGEST_PAGE = 10_000;

export async function listProjects(key) {
  return (await request(`../v1/projects?limit=${LARGEST_PAGE}`, key)).items;
}

export class ProjectApi {
  #key;
  #address;

  constructor(key, project) {
    this.#key = key;
    this.#address = `../v1/projects/${encodeURIComponent(project.id)}`;
    this.project = project;
  }

  get(path, query) {
    return request(`${this.#address}/${path}?${new URLSearchParams(query)}`, this.#key);
  }

  post(path, body) {
    return request(`${this.#address}/${path}`, this.#key, body);
  }

  /** Of the jobs of this kind: the `newest`, and the latest that has `succeeded`, with its result. */
  async jobs(kind) {
    const { items } = await this.get("jobs", { kind, limit: LARGEST_PAGE });
    const succeeded = items.findLast(({ status }) => status === "succeeded");
    return { newest: items.at(-1), succeeded: succeeded && (await request(`../v1/jobs/${succeeded.id}`, this.#key)) };
  }
}
