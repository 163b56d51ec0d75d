// Shows the screen that the address names. The old one stays until the new one has loaded, and if that fails.

import { currentPlace } from "./console/addresses.js";
import { Api } from "./console/api.js";
import { projectsScreen } from "./console/screens/projects.js";
import { signInScreen } from "./console/screens/sign-in.js";
import { screenAt, tabsOf } from "./console/screens.js";
import { forgetAll, memory } from "./console/session.js";
import { isInUse, showConnection, showFrame, showScreen } from "./console/shell.js";
import { announce } from "./console/ui/news.js";
import { empty, link, prose } from "./console/ui/widgets.js";
import { Workspace } from "./console/workspace.js";
import { byId } from "./dom.js";
import { Refusal } from "./http.js";

/** @import { Screen } from "./console/shell.js" */

const REFRESH_MS = 15_000;

let loading = new AbortController();
let shownAddress = "";
let isLive = false;

addEventListener("hashchange", () => show());
addEventListener("online", () => isLive && show());
byId("refresh").onclick = () => show();
byId("sign-out").onclick = () => {
  forgetAll();
  location.replace(location.pathname);
};
setInterval(() => isLive && !document.hidden && !isInUse() && show({ quietly: true }), REFRESH_MS);
show();

/** An answer that a newer request has overtaken is dropped. */
async function show({ quietly = false } = {}) {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  byId("screen").ariaBusy = String(!quietly);
  const screen = await load().catch((error) => (signal.aborted ? null : explain(error)));
  if (signal.aborted) return;
  byId("screen").ariaBusy = null;
  if (!screen) return;
  const address = currentAddress();
  showConnection(null);
  showScreen(screen, { isNew: address !== shownAddress, onlyIfChanged: quietly });
  [shownAddress, isLive] = [address, Boolean(screen.isLive)];
}

/** @returns {Promise<Screen>} */
async function load() {
  const [key, place] = [memory.recall("key"), currentPlace()];
  if (!key) return signIn();
  const api = new Api(key);
  const caller = await api.get("/v1/caller");
  const id = place.project ?? caller.project;
  if (!id) return { ...(await projectsScreen(api)), caller };
  const project = await api.get("/v1/projects/{project}", { project: id });
  const workspace = new Workspace(api.in(project.id), project, caller.role, refresherOfThisScreen());
  const screen = await screenAt(workspace, place);
  return { ...screen, caller, tabs: tabsOf(workspace, place) };
}

/** An action may end after the requester has gone on to another screen, and must not replace that. */
function refresherOfThisScreen() {
  const address = currentAddress();
  return async (/** @type {string | undefined} */ news) => {
    if (address === currentAddress()) await show();
    if (news) announce(news);
  };
}

function currentAddress() {
  return location.hash.split("?")[0];
}

/** @param {string} [why] */
function signIn(why) {
  return signInScreen(why, () => {
    shownAddress = "signing in";
    return show();
  });
}

/** The screen for a failure, or null where the one that is shown should stay. @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status === 401) {
    forgetAll();
    return signIn("This key no longer works: it has been revoked, or the server has a new one.");
  }
  if (error.status === undefined || error.status >= 500) {
    showFrame(true);
    showConnection(error, show);
    return null;
  }
  const advice = empty("This cannot be shown", [prose(error.message), "."], link("#/", "Go to the start"));
  return { title: "Not found", content: advice };
}
