// A screen's address is `#/PROJECT/SECTION/ID?QUERY`. It stands after `#`, so the server has one page to serve.

/** @typedef {{ project?: string, section: string, id?: string, query: Record<string, string> }} Place */
/** @typedef {Record<string, string | number | boolean | null | undefined | readonly string[]>} Query */

const SERVER = new URL("../../../../", import.meta.url);

/** @returns {Place} */
export function currentPlace() {
  const [, path = "", query] = location.hash.match(/^#\/([^?]*)\??(.*)/) ?? [];
  const [project, section = "", id] = path.split("/").filter(Boolean).map(decoded);
  return { project, section, id, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {string[]} segments @param {Query} query */
export function addressOf(segments, query = {}) {
  return `#/${segments.filter(Boolean).map(encodeURIComponent).join("/")}${queryString(query)}`;
}

/** Empty values are left out. @param {Query} query */
export function queryString(query) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => [name, String(one)]),
  );
  const text = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  return text && `?${text}`;
}

/** The full address of one of the server's paths, wherever a proxy has put that server. @param {string} path */
export function onServer(path) {
  return new URL(`.${path}`, SERVER).href;
}

/** The same for other people, who may reach the server elsewhere than this browser does. @param {string} path */
export function forOthers(path) {
  const publicAddress = document.querySelector("main")?.dataset.publicAddress;
  return publicAddress ? publicAddress + path : onServer(path);
}

/** A mistyped address should lead to "not found", like any other. @param {string} segment */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
