/** What outlives a reload. Where the browser denies storage, as it may in a frame, it lasts as long as the page. */
export class Memory {
  #prefix;
  #storage;
  #unstored = new Map();

  /** @param {"localStorage" | "sessionStorage"} storage @param {string} name */
  constructor(storage, name) {
    this.#storage = storage;
    this.#prefix = `dragoman:${name}:`;
  }

  /** @param {string} key */
  recall(key) {
    if (this.#unstored.has(key)) return this.#unstored.get(key);
    try {
      return JSON.parse(window[this.#storage].getItem(this.#prefix + key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  keep(key, value) {
    try {
      if (value === null) window[this.#storage].removeItem(this.#prefix + key);
      else window[this.#storage].setItem(this.#prefix + key, JSON.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  /** Whether leaving the page would lose what is kept under the key. @param {string} key */
  wouldLose(key) {
    return (this.#unstored.get(key) ?? null) !== null;
  }

  /** @param {string} key */
  forget(key) {
    this.keep(key, null);
  }
}
